// The report on an assignment of 50 words, all played by each of 200 members.
import { startServer } from '../scripts/server-process.ts';
import { PROVIDERS } from '../src/db/provider.ts';
import { addGames, addUsers } from './support/fill.ts';
import { cpuMs } from './support/load.ts';
import { millisecondsFor, percentile, rounded } from './support/measure.ts';
import { Player } from './support/player.ts';
import { onStage, secondsAgo, series, type Stage } from './support/stage.ts';

const MEMBERS = 200;
const WORDS = 50;
const ROUNDS = 30;

const idOf = (path: string): string => path.split('/').at(-1) ?? '';
const words = [...'bcdfghlmpt'].flatMap((first) =>
  [...'aeiou'].map((next) => `${first}${next}rden`),
);

/** The report reads only seats and misses, so the games' states can be filler. */
async function playAll(stage: Stage, clubId: string, assignmentId: string): Promise<void> {
  const { db, provider } = stage;
  const member = `'pupil' || (n / ${WORDS})`;
  await addUsers(stage, 'pupil', MEMBERS);
  // "Player 1" is a reserved name, which a report would hide.
  await db.$executeRaw`UPDATE "User" SET "name" = "id" WHERE "id" LIKE 'pupil%'`;
  await addGames(stage, 'game', MEMBERS * WORDS, member);
  await db.$executeRawUnsafe(`${series(MEMBERS)} INSERT INTO "ClubMember" ("clubId", "userId", "joinedAt")
    SELECT '${clubId}', 'pupil' || n, ${secondsAgo(provider, '0')} FROM series`);
  await db.$executeRawUnsafe(`${series(MEMBERS * WORDS)}
    INSERT INTO "AssignedGame" ("assignmentId", "userId", "position", "place", "gameId", "misses")
    SELECT '${assignmentId}', ${member}, 1 + n % ${WORDS}, 1 + n % ${WORDS}, 'game' || n, n * 7919 % 11 FROM series`);
  if (provider === 'postgresql') await db.$executeRaw`VACUUM ANALYZE`;
}

for (const provider of PROVIDERS) {
  await onStage(provider, async (stage) => {
    const server = await startServer(stage.settings);
    try {
      const leader = await new Player(server.url).signUp('leader@example.com');
      const club = await leader.post('/clubs', { name: 'Bench' });
      const list = idOf(await leader.post('/lists', { words: words.join('\n') }));
      const report = await leader.post(`${club}/assignments`, { list, kind: 'hangman' });
      await playAll(stage, idOf(club), idOf(report));

      const results: Record<string, object> = {};
      for (const [name, path] of Object.entries({ page: report, CSV: `${report}/report.csv` })) {
        const [times, cpuBefore] = [[] as number[], cpuMs(server)];
        while (times.length < ROUNDS) times.push(await millisecondsFor(() => leader.get(path)));
        results[name] = {
          'first, ms': rounded(times[0] ?? NaN, 0),
          'median, ms': rounded(percentile(times, 0.5), 0),
          'CPU, ms': rounded((cpuMs(server) - cpuBefore) / ROUNDS, 0),
          'kB sent': rounded((await leader.get(path)).body.length / 1000, 0),
        };
      }
      leader.compressed = false;
      const cells = (await leader.get(report)).body.toString().split('/replay/').length - 1;
      if (cells !== MEMBERS * WORDS) throw new Error(`The report shows ${cells} games`);
      console.log(`${provider}: ${ROUNDS} requests.`);
      console.table(results);
    } finally {
      await server.stop();
    }
  });
}
