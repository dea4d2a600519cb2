import type { PuzzleRow } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import type { RegisteredGame } from '../../engine/game.ts';
import { Referee, type Deal } from '../../engine/referee.ts';

export function currentDeal(game: RegisteredGame, seed: string): Deal {
  return { seed, rulesVersion: game.rules.version, contentVersion: game.content.version };
}

/** A new puzzle, not yet stored. */
export function dealPuzzle(game: RegisteredGame, config: unknown, deal: Deal): PuzzleRow {
  const { seed, rulesVersion, contentVersion } = deal;
  return {
    id: newId(),
    kind: game.kind,
    rulesVersion,
    contentVersion,
    seed,
    config: JSON.stringify(config),
    firstState: JSON.stringify(new Referee(game, deal).deal(config)),
    day: null,
  };
}
