// How soon a move at a table can be on another screen: from sending it, through the other player's
// stream, until their new page has arrived. On PostgreSQL the two use different server processes.
import { once } from 'node:events';
import { startServer } from '../scripts/server-process.ts';
import { PROVIDERS } from '../src/db/provider.ts';
import { millisecondsFor, percentile, rounded } from './support/measure.ts';
import { Player } from './support/player.ts';
import { onStage } from './support/stage.ts';

const TABLES = 20;
const ROUNDS = 10;

const results: Record<string, object> = {};
for (const provider of PROVIDERS) {
  await onStage(provider, async ({ settings }) => {
    const first = await startServer(settings);
    const second = provider === 'postgresql' ? await startServer(settings) : first;
    try {
      const ann = await new Player(first.url).signUp('ann@example.com');
      const bob = await new Player(second.url).signUp('bob@example.com');
      const times: number[] = [];
      for (let tables = 0; tables < TABLES; tables++) {
        const table = await ann.post('/tables', { kind: 'adagrams', rounds: String(ROUNDS) });
        await bob.post(`${table}/join`);
        const game = await ann.post(`${table}/start`);
        const stream = await bob.listen(table);
        for (let round = 0; round < ROUNDS; round++) {
          const fields = { move: '-', turn: String(round) };
          await Promise.all([once(stream, 'data'), bob.post(`${game}/moves`, fields)]);
          const seen = once(stream, 'data').then(() => bob.get(game));
          times.push(
            await millisecondsFor(() => Promise.all([seen, ann.post(`${game}/moves`, fields)])),
          );
        }
        stream.destroy();
      }
      results[provider] = {
        'median ms': rounded(percentile(times, 0.5)),
        'worst ms': rounded(percentile(times, 1)),
      };
    } finally {
      await Promise.all([first.stop(), second.stop()]);
    }
  });
}
console.table(results);
console.log('The limit is 250 ms.');
