import { pino } from 'pino';
import { readConfig } from '../../src/config.ts';
import { Notices } from '../../src/db/notices.ts';
import { chanceFrom } from '../../src/engine/chance.ts';
import type { GameDefinition } from '../../src/engine/definition.ts';
import { GameStore } from '../../src/services/play/store.ts';
import type { Player } from './player.ts';
import { specimenOf } from './specimen.ts';
import type { Stage } from './stage.ts';

/** Plays a game to its end over HTTP with random legal moves. Returns its path. */
export async function playAtRandom(
  { db, settings }: Stage,
  player: Player,
  game: GameDefinition,
  preset: string,
  beforeMove: (path: string) => Promise<void> = async () => {},
): Promise<string> {
  const [config, log] = [readConfig(settings), pino({ level: 'silent' })];
  const store = new GameStore({
    config,
    db,
    log,
    notices: new Notices(db, config.database, log),
    now: () => new Date(),
  });
  const { move } = await specimenOf(game);
  const random = chanceFrom('bench')(preset);

  const path = await player.post(`/play/${game.kind}`, { preset });
  for (let turn = 0; ; turn++) {
    const stored = await store.load(path.replace('/games/', ''));
    if (stored?.row.status !== 'playing') return path;
    await beforeMove(path);
    await player.post(`${path}/moves`, {
      move: move(game.rules.view(stored.state, 0), random),
      turn: String(turn),
    });
  }
}
