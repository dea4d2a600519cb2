// Version 1.0.0 stored hints and reviews as English, where later versions store messages.
import { readFileSync } from 'node:fs';
import { emptyDatabase, postgresUrl } from '../support/database.ts';
import { Site } from '../support/site.ts';
import { restore } from './dump.ts';

const provider = postgresUrl ? 'postgresql' : 'sqlite';
const read = (extension) =>
  readFileSync(new URL(`fixtures/1.0.0/${provider}.${extension}`, import.meta.url), 'utf8');

test('a hint from 1.0.0 is shown in its own words, and a review is made again', async () => {
  const { time, people } = JSON.parse(read('json'));
  const database = await emptyDatabase();
  await restore(database, read('sql'));
  const site = await new Site().open({}, database);
  try {
    site.time = time;
    const ann = Object.assign(site.visitor(), { cookie: people[0].cookie });
    const hinted = await site.db.seat.findMany({ where: { hint: { not: null } } });
    for (const { gameId, hint } of hinted)
      expect((await ann.get(`/games/${gameId}`)).read('#coach')).toContain(JSON.parse(hint).why);

    const reviews = await site.db.review.findMany();
    for (const { gameId, body } of reviews) {
      const page = await ann.get(`/games/${gameId}/review`);
      expect(page.read('[data-skill]')).toBe(String(JSON.parse(body).skill ?? '–'));
    }
    expect([new Set(hinted.map(({ kind }) => kind)).size, reviews.length]).toEqual([5, 5]);
  } finally {
    await site.close();
    await database.remove();
  }
});
