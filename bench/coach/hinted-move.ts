import type { Hint } from '../../src/engine/coach.ts';

/** In every preset, a hint has a move. */
export function hintedMove({ move }: Hint): string {
  if (move === null) throw new Error('The hint has no move');
  return move;
}
