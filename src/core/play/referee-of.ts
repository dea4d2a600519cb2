import type { PuzzleRow } from '../../db/client.ts';
import { Referee } from '../../engine/referee.ts';
import { gameOf } from '../../games/registry.ts';
import { packOf } from '../packs.ts';

/** The coach's threads import this, so whatever it imports is in memory three times. */
export function refereeOf(puzzle: PuzzleRow): Referee {
  const { kind, seed, rulesVersion } = puzzle;
  return new Referee(gameOf(kind), { seed, rulesVersion, pack: packOf(puzzle) });
}
