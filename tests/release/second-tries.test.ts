// Version 1.0.0 ranked whichever try at a daily was begun first, and listed both in a challenge.
import { readFileSync } from 'node:fs';
import { emptyDatabase, postgresUrl } from '../support/database.ts';
import { Site } from '../support/site.ts';
import { restore } from './dump.ts';

const read = (extension) =>
  readFileSync(
    new URL(
      `fixtures/1.0.0/${postgresUrl ? 'postgresql' : 'sqlite'}.${extension}`,
      import.meta.url,
    ),
    'utf8',
  );

test('tries that 1.0.0 merged are judged again by which ended first', async () => {
  const { time, links, people } = JSON.parse(read('json'));
  const [ann, bob, gus] = people.map(({ history }) => history.games);
  const mastermind = (games, mode) =>
    games.find((game) => game.kind === 'mastermind' && game.mode === mode).id;
  const [resigned, unfinished] = [mastermind(ann, 'daily'), mastermind(bob, 'daily')];
  const annId = `(SELECT "id" FROM "User" WHERE "email" = 'ann@example.com')`;

  // What 1.0.0 left, had Bob's daily and Gus's challenge been Ann's own tries as a guest.
  const database = await emptyDatabase();
  await restore(database, read('sql'));
  await restore(
    database,
    `UPDATE "Seat" SET "day" = NULL, "score" = 400 WHERE "gameId" = '${resigned}';
    UPDATE "Seat" SET "userId" = ${annId} WHERE "gameId" IN ('${unfinished}', '${mastermind(gus, 'challenge')}');
    DELETE FROM "Standing"`,
  );
  const site = await new Site().open({}, database);
  try {
    site.time = time;
    await site.sweep();
    const client = Object.assign(site.visitor(), { cookie: people[0].cookie });
    expect(await client.submit('/daily/mastermind')).toBe(`/games/${resigned}`);
    expect((await client.get('/leaderboards?game=mastermind')).read('.own td.number')).toBe('400');
    expect((await client.get(`/games/${unfinished}`)).read('#second-try')).toContain('unranked');
    expect((await client.get('/profile')).readAll('.stats tbody td')[2]).toBe('400');
    expect(await site.db.entrant.count({ where: { token: links[0].split('/').at(-1) } })).toBe(1);
  } finally {
    await site.close();
    await database.remove();
  }
});
