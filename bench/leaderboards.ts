// Leaderboards with 100,000 players on them, beside the same pages with 100.
import { startServer } from '../scripts/server-process.ts';
import { PROVIDERS } from '../src/db/provider.ts';
import { addDays, dayOf } from '../src/core/calendar.ts';
import { addUsers } from './support/fill.ts';
import { millisecondsFor, percentile, rounded } from './support/measure.ts';
import { Player } from './support/player.ts';
import { onStage, series, type Stage } from './support/stage.ts';

const PLAYERS = 100_000;
const ROUNDS = 40;
const today = dayOf(new Date(), 'UTC');

/** A board is read from its own lines alone, however many dailies they were added up from. */
async function addLines({ db }: Stage, board: string, count: number): Promise<void> {
  for (const period of [today, 'month']) {
    await db.$executeRawUnsafe(`${series(count)} INSERT INTO "Standing" ("userId", "board", "period", "score", "staleFrom")
      SELECT 'rival' || n, '${board}', '${period}', 1 + n * 7919 % 400, '${addDays(today, 2)}' FROM series`);
  }
}

for (const provider of PROVIDERS) {
  await onStage(provider, async (stage) => {
    await addUsers(stage, 'rival', PLAYERS);
    await addLines(stage, 'mastermind', PLAYERS);
    await addLines(stage, 'overall', PLAYERS);
    await addLines(stage, 'hangman', 100);
    if (provider === 'postgresql') await stage.db.$executeRaw`VACUUM ANALYZE`;

    const server = await startServer(stage.settings);
    try {
      // A score of 0 is the costliest to rank, since everyone is ahead of it.
      const last = await new Player(server.url).signUp('last@example.com');
      for (const kind of ['mastermind', 'hangman'])
        await last.post(`${await last.post(`/daily/${kind}`)}/resign`);

      const results: Record<string, object> = {};
      for (const [who, player] of Object.entries({
        'a visitor': new Player(server.url),
        'the last-placed': last,
      })) {
        for (const period of ['today', 'month']) {
          const median = async (game: string): Promise<number> => {
            const times: number[] = [];
            const path = `/leaderboards?game=${game}&period=${period}`;
            while (times.length < ROUNDS) times.push(await millisecondsFor(() => player.get(path)));
            return percentile(times, 0.5);
          };
          const [many, few] = [await median('mastermind'), await median('hangman')];
          results[`${period}, for ${who}`] = {
            '100 players, ms': rounded(few),
            '100,000, ms': rounded(many),
            ratio: rounded(many / few),
          };
        }
      }
      console.log(`${provider}: medians of ${ROUNDS}.`);
      console.table(results);
    } finally {
      await server.stop();
    }
  });
}
