import { readdirSync, readFileSync } from 'node:fs';
import { PASSWORD } from '../support/client.ts';
import { emptyDatabase, postgresUrl } from '../support/database.ts';
import { playOut } from '../support/play.ts';
import { Site } from '../support/site.ts';
import { restore } from './dump.ts';

const FIXTURES = new URL('fixtures/', import.meta.url);
const provider = postgresUrl ? 'postgresql' : 'sqlite';

describe.each(readdirSync(FIXTURES))(`a ${provider} database made by version %s`, (version) => {
  const read = (extension) =>
    readFileSync(new URL(`${version}/${provider}.${extension}`, FIXTURES), 'utf8');
  const { time, links, people } = JSON.parse(read('json'));
  const site = new Site();
  let database, clients;

  beforeAll(async () => {
    database = await emptyDatabase();
    await restore(database, read('sql'));
    await site.open({ RATE_LIMIT_SCALE: '100' }, database);
    site.time = time;
    clients = people.map(({ cookie }) => Object.assign(site.visitor(), { cookie }));
  });

  afterAll(async () => {
    await site.close();
    await database.remove();
  });

  test('keeps its logins, passwords, histories, figures and links', async () => {
    for (const [index, { email, history, stats }] of people.entries()) {
      const client = clients[index];
      if (email) await site.visitor().submit('/login', { email, password: PASSWORD });
      expect((await client.get('/profile/export.json')).body).toMatchObject(history);
      expect((await client.get('/profile')).readAll('.stats tbody tr')).toEqual(stats);
    }
    for (const link of links) expect((await clients[0].get(link)).status).toBe(200);
    expect((await clients[0].get('/leaderboards')).read('.own bdi')).toBe('Ann');
  });

  test('opens every game, and finishes the open ones', async () => {
    const all = people.flatMap(({ history }, index) =>
      history.games.map((game) => ({ ...game, client: clients[index] })),
    );
    for (const { id, status, client } of all)
      expect((await client.get(`/games/${id}`)).result).toBe(status);
    expect(
      new Set(all.filter(({ status }) => status === 'playing').map(({ kind }) => kind)).size,
    ).toBeGreaterThanOrEqual(5);

    for (const { id, client } of all) {
      const seated = all.filter((game) => game.id === id).sort((a, b) => a.seat - b.seat);
      const { referee, puzzle, state } = await playOut(
        site,
        seated.map((game) => game.client),
        `/games/${id}`,
      );
      expect(
        referee.replay(JSON.parse(puzzle.firstState), await site.store.log(id)).at(-1),
      ).toEqual(state);
      expect((await client.get(`/games/${id}/review`)).status).toBe(200);
    }
  }, 300_000);
});
