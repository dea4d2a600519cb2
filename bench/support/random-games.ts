import { refereeOf } from '../../src/core/play/rows.ts';
import { gameFinder } from '../../src/db/move-queries.ts';
import { chanceFrom } from '../../src/engine/chance.ts';
import type { GameDefinition } from '../../src/engine/definition.ts';
import type { Player } from './player.ts';
import { specimenOf } from './specimen.ts';
import type { Stage } from './stage.ts';

/** Plays a game to its end over HTTP with random legal moves. Returns its path. */
export async function playAtRandom(
  { db }: Stage,
  player: Player,
  game: GameDefinition,
  preset: string,
  beforeMove: (path: string) => Promise<void> = async () => {},
  language = 'en',
): Promise<string> {
  const findGame = gameFinder(db);
  const { move } = await specimenOf(game);
  const random = chanceFrom('bench')(preset);

  const path = await player.post(`/play/${game.kind}`, { preset, language });
  for (let turn = 0; ; turn++) {
    const stored = await findGame(path.replace('/games/', ''));
    if (stored?.row.status !== 'playing') return path;
    await beforeMove(path);
    const referee = refereeOf(stored.puzzle);
    await player.post(`${path}/moves`, {
      move: move(referee.view(JSON.parse(stored.row.state), 0), random, referee.pack),
      turn: String(turn),
    });
  }
}
