import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import { scoreOf } from './scoring.ts';
import { playOf } from './score-sheet.ts';
import type { View } from './state.ts';

const SQUARES = 5;

/** A bar a round, against the best everyday word. A word's length or score would be a clue to it. */
export function share({ closed, seat }: View, pack: Pack): string[] {
  return closed.map((round) => {
    const score = scoreOf(playOf(round, seat)?.word ?? null, pack);
    const best = scoreOf(at(round.best.everyday, 0), pack);
    if (score >= best) return '🟩'.repeat(SQUARES) + (score > best ? '⭐' : '');
    const filled = Math.ceil(((SQUARES - 1) * score) / best);
    return '🟨'.repeat(filled) + '⬜'.repeat(SQUARES - filled);
  });
}
