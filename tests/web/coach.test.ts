import { LONGEST_QUEUE } from '../../src/services/coach/pool.ts';
import { playOut } from '../support/play.ts';
import { randomFor } from '../support/random.ts';
import { idOf, useSite } from '../support/site.ts';
import { specimens } from '../support/specimens.ts';

const site = useSite();
const hintOn = (page) => page.$('[data-hint]').attr('data-hint');

describe.each(specimens.filter(({ game }) => game.coach))('$kind', ({ kind, disguise }) => {
  test('a nudge comes first and then a move, which is the same whatever the secrets are', async () => {
    const ann = await site.account();
    const game = await ann.start(kind);
    await ann.submit(`${game}/hint`, { level: 'nudge' });
    const nudged = await ann.get(game);
    expect(nudged.read('#coach')).toMatch(/^Coach: \w/);
    expect([hintOn(nudged), nudged.turn]).toEqual([undefined, '0']);

    await ann.submit(`${game}/hint`, { level: 'move' });
    const told = await ann.get(game);

    const { state, row } = await site.peek(game);
    const other = JSON.stringify(disguise(state, 0, randomFor(kind)));
    await site.db.game.update({ where: { id: row.id }, data: { state: other } });
    await site.db.seat.updateMany({ where: { gameId: row.id }, data: { hint: null } });
    await ann.submit(`${game}/hint`, { level: 'move' });
    expect((await ann.get(game)).read('#coach')).toBe(told.read('#coach'));

    expect((await ann.move(game, hintOn(told))).status).toBe(303);
    expect((await ann.get(game)).read('#coach')).toBe('');
  });

  test('every move of a finished game has a page in its review', async () => {
    const ann = await site.account();
    const game = await ann.start(kind);
    await playOut(site, [ann], game);
    const first = await ann.get(`${game}/review`);
    expect(first.read('.appraisal')).toMatch(/Skill\. \w.*Luck\. \w/);

    for (const link of first.$('#steps a').toArray().slice(0, 12)) {
      const page = await ann.get(link.attribs.href);
      expect(page.status).toBe(200);
      expect(page.read('.verdict')).toMatch(/^You played .*What was possible/);
      expect(page.read('main')).not.toMatch(/undefined|NaN/);
    }
  });
});

test('a hinted game is marked as assisted, and sets no best', async () => {
  const ann = await site.account();
  const game = await ann.start();
  await ann.submit(`${game}/hint`, { level: 'nudge' });
  const page = await ann.get(await site.crack(ann, game));
  expect([page.result, page.read('.best')]).toEqual(['won', '']);
  expect(page.readAll('.game-title .tag')).toContain('assisted');
});

test('a hint is refused for an unknown level, a stranger, or a finished game, and marks nothing', async () => {
  const ann = await site.account();
  const game = await ann.start();
  const ask = async (client, level) => (await client.post(`${game}/hint`, { level })).status;
  expect([await ask(ann, 'everything'), await ask(await site.account(), 'move')]).toEqual([
    422, 404,
  ]);
  await site.crack(ann, game);
  expect(await ask(ann, 'move')).toBe(409);
  expect((await site.peek(game)).seats[0].assisted).toBe(false);
});

test('a review waits for the end, and is for the player alone', async () => {
  const ann = await site.account();
  const game = await ann.start();
  expect((await ann.get(`${game}/review`)).status).toBe(409);
  await ann.submit(`${game}/resign`);
  expect((await ann.get(`${game}/review`)).read('main')).toContain('You made no choice');
  expect((await (await site.account()).get(`${game}/review`)).status).toBe(404);
});

test('a review shows the board as it stood, is cached by coach version, and charts its skill', async () => {
  const ann = await site.account();
  const game = await site.crack(ann, await ann.start(), 3);
  const page = await ann.get(`${game}/review?move=3`);
  expect([page.$('.board .mm-played').length, page.read('.mm-code .mm-pegs')]).toEqual([2, '????']);
  const skill = page.read('[data-skill]');
  expect((await ann.get('/profile')).read('figure:contains("Skill") td.number')).toBe(skill);

  const where = { gameId: idOf(game) };
  const { body } = await site.db.review.findFirst({ where });
  await site.db.review.updateMany({
    where,
    data: { body: JSON.stringify({ ...JSON.parse(body), skill: 777 }) },
  });
  expect((await ann.get(`${game}/review`)).read('[data-skill]')).toBe('777');
  await site.db.review.updateMany({ where, data: { coachVersion: 0 } });
  expect((await ann.get(`${game}/review`)).read('[data-skill]')).toBe(skill);
});

describe('with a full queue', () => {
  /** Keeps a thread's queue full of real work until the request has been answered. */
  async function whileFull(thread, request) {
    let answered = false;
    const hog = async () => {
      while (!answered) await thread.run('warmUp');
    };
    const hogs = Array.from({ length: LONGEST_QUEUE + 1 }, hog);
    const answer = await request();
    answered = true;
    await Promise.all(hogs);
    return answer;
  }

  test('a hint answers "busy" beside the board, and does not count', async () => {
    const ann = await site.account();
    const game = await ann.start();
    const page = await whileFull(site.services.hints.thread, () =>
      ann.post(`${game}/hint`, { level: 'move' }),
    );
    expect([page.status, page.result, page.read('#notice')]).toEqual([
      503,
      'playing',
      'The coach is busy. Try again in a moment.',
    ]);
    expect((await site.peek(game)).seats[0].assisted).toBe(false);
  });

  test('a review answers "busy", and works afterwards', async () => {
    const ann = await site.account();
    const game = await site.crack(ann, await ann.start());
    const page = await whileFull(site.services.reviews.thread, () => ann.get(`${game}/review`));
    expect([page.status, page.headers['retry-after']]).toEqual([503, '2']);
    expect((await ann.get(`${game}/review`)).status).toBe(200);
  });
});
