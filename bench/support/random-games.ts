import { refereeOf } from '../../src/core/play/referee-of.ts';
import { gameFinder } from '../../src/db/move-queries.ts';
import { chanceFrom } from '../../src/engine/chance.ts';
import type { GameDefinition } from '../../src/engine/definition.ts';
import { at } from '../../src/engine/result.ts';
import { defaultPreset } from '../../src/engine/setup.ts';
import { games } from '../../src/games/registry.ts';
import type { Mover } from './load.ts';
import { millisecondsFor } from './measure.ts';
import type { Player } from './player.ts';
import { specimenOf } from './specimen.ts';
import type { Stage } from './stage.ts';

/** A random legal move for each turn of a game, until it is over. */
export async function* movesIn(
  { db }: Stage,
  game: GameDefinition,
  path: string,
  seed: string,
): AsyncGenerator<{ move: string; turn: number }> {
  const findGame = gameFinder(db);
  const { move } = await specimenOf(game);
  const random = chanceFrom('bench')(seed);
  for (let turn = 0; ; turn++) {
    const stored = await findGame(path.replace('/games/', ''));
    if (stored?.row.status !== 'playing') return;
    const referee = refereeOf(stored.puzzle);
    yield { move: move(referee.view(JSON.parse(stored.row.state), 0), random, referee.pack), turn };
  }
}

/** Plays a game to its end over HTTP with random legal moves. Returns its path. */
export async function playAtRandom(
  stage: Stage,
  player: Player,
  game: GameDefinition,
  preset: string,
  beforeMove: (path: string) => Promise<void> = async () => {},
  language = 'en',
): Promise<string> {
  const path = await player.post(`/play/${game.kind}`, { preset, language });
  for await (const { move, turn } of movesIn(stage, game, path, preset)) {
    await beforeMove(path);
    await player.post(`${path}/moves`, { move, turn: String(turn) });
  }
  return path;
}

/** Plays whole games at random, each of the next kind. */
export function everyGameInTurn(stage: Stage): Mover {
  let started = 0;
  return async (player, keepGoing) => {
    const times: number[] = [];
    while (keepGoing(times.length)) {
      const seed = started++;
      const game = at(games, seed % games.length);
      const path = await player.post(`/play/${game.kind}`, { preset: defaultPreset(game) });
      for await (const { move, turn } of movesIn(stage, game, path, String(seed)))
        times.push(await millisecondsFor(() => player.move(path, move, turn)));
    }
    return times;
  };
}
