import { MOST_USERS, TASKS_A_USER } from '../../src/core/coach/fair-queue.ts';
import { playOut } from '../support/play.ts';
import { randomFor } from '../support/random.ts';
import { idOf, useSite } from '../support/site.ts';
import { specimens } from '../support/specimens.ts';
import { until } from '../support/until.ts';

const site = useSite();
const hintOn = (page) => page.$('[data-hint]').attr('data-hint');

describe.each(specimens.filter(({ game }) => game.coach))('$kind', ({ kind, disguise }) => {
  /**
   * Asks for a hint at each of a game's first moves, and again with every secret changed. Returns
   * how often that changed what was sent to the coach's thread, or what came back.
   */
  async function leaks() {
    const ann = await site.account();
    const game = await ann.start(kind);
    const run = vi.spyOn(site.coach.hints.thread, 'run');
    const random = randomFor(kind);
    const other = (json) => JSON.stringify(disguise(JSON.parse(json), 0, random));
    const hintFrom = async ({ id, puzzleId }, state, puzzle) => {
      await site.db.game.update({ where: { id }, data: { state } });
      await site.db.puzzle.update({ where: { id: puzzleId }, data: puzzle });
      await site.db.seat.updateMany({ where: { gameId: id }, data: { hint: null } });
      await ann.submit(`${game}/hint`, { level: 'move' });
      return JSON.stringify([run.mock.lastCall, (await ann.get(game)).read('#coach')]);
    };

    const differences = [];
    await playOut(site, [ann], game, async ({ row, puzzle: { seed, firstState } }) => {
      const otherPuzzle = { seed: 'another seed', firstState: other(firstState) };
      const disguised = await hintFrom(row, other(row.state), otherPuzzle);
      differences.push(disguised !== (await hintFrom(row, row.state, { seed, firstState })));
      return differences.length === 3 ? 'stop' : null;
    });
    return differences.filter(Boolean).length;
  }

  test('a hint, and all that it is made from, is the same whatever the secrets are', async () => {
    expect(await leaks()).toBe(0);
  });

  test('that check catches a secret that reaches the coach', async () => {
    const { loadFor } = site.store;
    vi.spyOn(site.store, 'loadFor').mockImplementation(async (...args) => {
      const game = await loadFor.apply(site.store, args);
      const view = game.referee.view.bind(game.referee);
      game.referee.view = (...given) => ({ ...view(...given), seed: game.puzzle.seed });
      return game;
    });
    expect(await leaks()).toBe(3);
  });

  test('a nudge comes first and then a move', async () => {
    const ann = await site.account();
    const game = await ann.start(kind);
    await ann.submit(`${game}/hint`, { level: 'nudge' });
    const nudged = await ann.get(game);
    expect(nudged.read('#coach')).toMatch(/^Coach: \w/);
    expect([hintOn(nudged), nudged.turn]).toEqual([undefined, '0']);

    await ann.submit(`${game}/hint`, { level: 'move' });
    const told = await ann.get(game);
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
      expect(page.read('.verdict')).toMatch(
        /You (played|skipped|passed|tried|hid).*What was possible/,
      );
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

describe('in a crowd', () => {
  const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
  const statuses = (pages) => pages.map(({ status }) => status);
  const askHint = (client, game) => client.post(`${game}/hint`, { level: 'move' });
  const userOf = async (game) => (await site.peek(game)).seats[0].userId;
  const finishedGame = async (client) => site.crack(client, await client.start());
  afterEach(() => vi.restoreAllMocks());

  /** Queues a task for each user, none of which ends until `release` is called. */
  function hold({ thread: { queue } }, users = ['somebody']) {
    let open;
    const gate = new Promise((resolve) => (open = resolve));
    const tasks = users.map((user) => queue.inTurn(user, () => gate));
    const joined = vi.spyOn(queue, 'inTurn');
    return {
      untilJoinedBy: (count) => until(() => joined.mock.calls.length === count),
      release: () => Promise.all([open(), ...tasks]),
    };
  }

  test('100 players who ask at once all get their hint, and then their review', async () => {
    const players = await times(100, async () => {
      const client = site.visitor();
      return { client, game: await client.start() };
    });
    const each = (act) => Promise.all(players.map(({ client, game }) => act(client, game)));
    expect(statuses(await each(askHint))).toEqual(Array(100).fill(303));
    const pages = await each((client, game) => client.get(game));
    expect(pages.filter(hintOn)).toHaveLength(100);

    await each((client, game) => client.submit(`${game}/resign`));
    const reviews = await each((client, game) => client.get(`${game}/review`));
    expect(statuses(reviews)).toEqual(Array(100).fill(200));
  });

  test('a review waits for only one of another user’s nine, and no log is loaded to wait', async () => {
    const [ann, bob] = [await site.account(), await site.account()];
    const [anns, bobs] = [await times(9, () => finishedGame(ann)), await finishedGame(bob)];
    const logs = vi.spyOn(Object.getPrototypeOf(site.store), 'log');
    const held = hold(site.coach.reviews);
    const answers = anns.map((game) => ann.get(`${game}/review`));
    await held.untilJoinedBy(9);
    answers.push(bob.get(`${bobs}/review`));
    await held.untilJoinedBy(10);
    expect(logs).not.toHaveBeenCalled();

    await held.release();
    expect(statuses(await Promise.all(answers))).toEqual(Array(10).fill(200));
    const order = new Set(logs.mock.calls.map(([id]) => id));
    expect([...order].indexOf(idOf(bobs))).toBe(1);
  });

  test('a flood is told "busy" at once beside the board, and shuts nobody else out', async () => {
    const [ann, bob] = [await site.account(), await site.account()];
    const [anns, bobs] = [await ann.start(), await bob.start()];
    const held = hold(site.coach.hints, Array(TASKS_A_USER).fill(await userOf(anns)));
    const page = await askHint(ann, anns);
    const answer = askHint(bob, bobs);
    await held.untilJoinedBy(2);
    await held.release();

    expect([page.status, page.result, page.read('#notice')]).toEqual([
      503,
      'playing',
      'The coach is busy. Try again in a moment.',
    ]);
    expect((await site.peek(anns)).seats[0].assisted).toBe(false);
    expect(statuses([await answer, await askHint(ann, anns)])).toEqual([303, 303]);
  });

  test('with too many users waiting, a review answers "busy", and works afterwards', async () => {
    const ann = await site.account();
    const game = await finishedGame(ann);
    const held = hold(site.coach.reviews, await times(MOST_USERS, String));
    const page = await ann.get(`${game}/review`);
    await held.release();
    expect([page.status, page.headers['retry-after']]).toEqual([503, '2']);
    expect((await ann.get(`${game}/review`)).status).toBe(200);
  });

  test('a hint that a move overtakes in the queue does not count', async () => {
    const ann = await site.account();
    const game = await ann.start();
    const held = hold(site.coach.hints);
    const answer = askHint(ann, game);
    await held.untilJoinedBy(1);
    await site.crack(ann, game);
    await held.release();
    expect([(await answer).status, (await site.peek(game)).seats[0].assisted]).toEqual([
      303,
      false,
    ]);
  });
});
