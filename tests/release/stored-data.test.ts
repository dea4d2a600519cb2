import { readdirSync, readFileSync } from 'node:fs';
import { playThrough, wordOf } from '../support/assignments.ts';
import { PASSWORD } from '../support/client.ts';
import { withCard } from '../support/clubs.ts';
import { emptyDatabase, postgresUrl } from '../support/database.ts';
import { playOut } from '../support/play.ts';
import { gameIn, joinRoom, playerRows, roomRow } from '../support/rooms.ts';
import { idOf, Site } from '../support/site.ts';
import { restore } from './dump.ts';

const FIXTURES = new URL('fixtures/', import.meta.url);
const provider = postgresUrl ? 'postgresql' : 'sqlite';

describe.each(readdirSync(FIXTURES))(`a ${provider} database made by version %s`, (version) => {
  const read = (extension) =>
    readFileSync(new URL(`${version}/${provider}.${extension}`, FIXTURES), 'utf8');
  const { time, links, people, underWay } = JSON.parse(read('json'));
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

  // 1.0.0 had none of these.
  if (underWay) {
    const as = (name) => Object.assign(site.visitor(), { cookie: underWay.people[name].cookie });
    const exportOf = async (name) => (await as(name).get('/profile/export.json')).body;

    test('keeps its lists, clubs, ratings, mistakes and choices of language', async () => {
      for (const [name, { exported }] of Object.entries(underWay.people))
        expect(await exportOf(name)).toMatchObject(exported);
      const options = await as('lola').get('/play/hangman');
      expect(options.$('html').attr('lang')).toBe('es');
      expect(options.$('[name=offered]').val()).toBe('fr');
    });

    test('reviews the game that was waiting, and goes on with training', async () => {
      const { drill, queued } = underWay.training;
      const learner = as('learner');
      const isQueued = ({ gameId }) => gameId === idOf(queued);
      expect((await exportOf('learner')).mistakes.some(isQueued)).toBe(false);
      await site.coach.backlog.reviewSome();
      expect((await exportOf('learner')).mistakes.some(isQueued)).toBe(true);

      expect((await learner.get(drill)).result).toBe('playing');
      await learner.submit(`${drill}/resign`);
      await learner.submit(`${await learner.submit('/train/mastermind')}/resign`);
      const { ratings, drills } = await exportOf('learner');
      expect(ratings.map(({ kind }) => kind)).toEqual(['hangman', 'mastermind']);
      expect(drills).toContainEqual(expect.objectContaining({ type: 'mistake', right: false }));
    });

    test('carries a run through a list on to its end', async () => {
      const { list, game } = underWay.list;
      const next = () => as('reader').submit(`${list}/play`, { kind: 'hangman', again: 'no' });
      expect(await next()).toBe(game);
      await playOut(site, [as('reader')], game);
      expect(await next()).toContain(list);
      const { listGames } = await exportOf('reader');
      expect(listGames.map(({ answer }) => answer).sort()).toEqual(['heron', 'wren']);
    });

    test('lets a member in by their card, to finish an assignment for its report', async () => {
      const { card, assignment, game } = underWay.assignment;
      const member = await withCard(site, { code: card });
      expect(await member.submit(`${assignment}/play`)).toBe(game);
      for (const letter of new Set(await wordOf(site, game))) await member.move(game, letter);
      expect(await playThrough(site, member, assignment)).toHaveLength(1);
      const { text } = await as('teacher').get(`${assignment}/report.csv`);
      expect(text.match(/"Pip".*"solved"/g)).toHaveLength(3);
      const [{ games }] = (await exportOf('member')).assignments;
      expect(games.map(({ misses }) => misses)).toEqual([0, 1, 0]);
    });

    test('plays a room on from the middle of a round to its podium', async () => {
      const { room, code, game, right } = underWay.room;
      expect(await gameIn(room, as('racer'))).toBe(game);
      await as('racer').move(game, right);
      await joinRoom(site, code, 'Late');
      for (const stage of ['results', 'playing', 'results']) {
        expect((await roomRow(site, room)).stage).toBe(stage);
        await as('host').submit(`${room}/skip`);
      }
      expect((await roomRow(site, room)).stage).toBe('podium');
      expect((await playerRows(site, room)).map(({ rank }) => rank)).toEqual([1, 2, 3]);
    });
  }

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
