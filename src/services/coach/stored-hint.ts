import type { Hint } from '../../engine/coach.ts';
import type { Sitting } from '../play/stored-game.ts';

export const HINT_LEVELS = ['nudge', 'move'] as const;
export type HintLevel = (typeof HINT_LEVELS)[number];

/** `Seat.hint`. `position` is the game's move count when it was asked for. */
export interface StoredHint extends Hint {
  level: HintLevel;
  position: number;
}

export function allowsHints({ game, row }: Sitting): boolean {
  return game.coach !== undefined && row.mode !== 'daily' && row.mode !== 'table';
}

/** The hint that was given for the position as it stands, if any. */
export function currentHint({ own, row }: Sitting): StoredHint | null {
  const hint = own.hint === null ? null : (JSON.parse(own.hint) as StoredHint);
  return hint?.position === row.moves ? hint : null;
}
