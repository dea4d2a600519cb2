import { MODES } from '../../core/play/modes.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import type { Message } from '../../engine/message.ts';

export const HINT_LEVELS = ['nudge', 'move'] as const;
export type HintLevel = (typeof HINT_LEVELS)[number];

/** A hint that version 1.0.0 stored holds English, where later ones hold messages. */
export interface Advice {
  nudge: Message | string;
  move: string | null;
  why: Message | string;
}

/** `Seat.hint`. `position` is the game's move count when it was asked for. */
export interface StoredHint extends Advice {
  level: HintLevel;
  position: number;
}

export function allowsHints({ definition, mode }: VisibleGame): boolean {
  return definition.coach !== undefined && MODES[mode].hints;
}

/** The hint that was given for the position as it stands, if any. */
export function currentHint({ storedHint, moves }: VisibleGame): StoredHint | null {
  const hint = storedHint === null ? null : (JSON.parse(storedHint) as StoredHint);
  return hint?.position === moves ? hint : null;
}
