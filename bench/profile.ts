// How much longer the profile takes with 10,000 games in a history than with 100, among 1,000,000.
import { startServer } from '../scripts/server-process.ts';
import { PROVIDERS } from '../src/db/provider.ts';
import { addGames, addHistory, addUsers } from './support/fill.ts';
import { millisecondsFor, percentile, rounded } from './support/measure.ts';
import { Player } from './support/player.ts';
import { onStage, type Stage } from './support/stage.ts';

const ALL_GAMES = 1_000_000;
const ROUNDS = 60;
const QUERIES = [
  '',
  '?sort=score',
  '?sort=moves&dir=asc',
  '?sort=game',
  '?game=hangman&result=won&sort=score',
  '?result=finished',
  '?page=5',
];

async function playerWith(stage: Stage, url: string, count: number): Promise<Player> {
  const email = `history${count}@example.com`;
  const player = await new Player(url).signUp(email);
  const { id } = await stage.db.user.findUniqueOrThrow({ where: { email } });
  await addHistory(stage, id, count);
  return player;
}

for (const provider of PROVIDERS) {
  await onStage(provider, async (stage) => {
    await addUsers(stage, 'other', 10_000);
    await addGames(stage, 'g', ALL_GAMES - 10_100, `'other' || (n / 99)`);
    const server = await startServer(stage.settings);
    try {
      const short = await playerWith(stage, server.url, 100);
      const long = await playerWith(stage, server.url, 10_000);
      const results: Record<string, object> = {};
      for (const query of QUERIES) {
        const times: [number[], number[]] = [[], []];
        for (let round = 0; round < ROUNDS; round++) {
          times[0].push(await millisecondsFor(() => short.get(`/profile${query}`)));
          times[1].push(await millisecondsFor(() => long.get(`/profile${query}`)));
        }
        const [few, many] = [percentile(times[0], 0.5), percentile(times[1], 0.5)];
        results[`/profile${query}`] = {
          '100 games, ms': rounded(few),
          '10,000 games, ms': rounded(many),
          ratio: rounded(many / few),
        };
      }
      console.log(`${provider}: medians of ${ROUNDS}. The ratio must be at most 3.`);
      console.table(results);
    } finally {
      await server.stop();
    }
  });
}
