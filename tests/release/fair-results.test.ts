import { readFileSync } from 'node:fs';
import { emptyDatabase, postgresUrl } from '../support/database.ts';
import { Site } from '../support/site.ts';
import { restore } from './dump.ts';

const provider = postgresUrl ? 'postgresql' : 'sqlite';
const read = (extension) =>
  readFileSync(new URL(`fixtures/1.0.0/${provider}.${extension}`, import.meta.url), 'utf8');

test('Adagrams that was resigned alone in 1.0.0 stops counting as a loss, and a table’s result still counts', async () => {
  const { people } = JSON.parse(read('json'));
  const { id } = people[0].history.games.find(
    ({ kind, mode }) => kind === 'adagrams' && mode === 'table',
  );
  const database = await emptyDatabase();
  await restore(database, read('sql'));
  // Ann, who has resigned a daily, wins this table, and Bob loses it.
  await restore(
    database,
    `UPDATE "Seat" SET "finishedAt" = "startedAt", "status" = CASE "position" WHEN 0 THEN 'won' ELSE 'lost' END WHERE "gameId" = '${id}';
    INSERT INTO "Tally" SELECT "userId", "kind", "preset", 1, 0, 1, 0, 0, 0, 0, '{}' FROM "Seat" WHERE "gameId" = '${id}' AND "position" = 1`,
  );
  const site = await new Site().open({}, database);
  try {
    const tallies = await site.db.tally.findMany({
      where: { kind: 'adagrams' },
      orderBy: { user: { email: 'asc' } },
    });
    expect(tallies).toMatchObject([
      { lost: 0, streak: 1, longestStreak: 1 },
      { lost: 1, streak: 0, longestStreak: 0 },
    ]);
  } finally {
    await site.close();
    await database.remove();
  }
});
