import { games } from '../../src/games/registry.ts';
import { PASSWORD } from '../support/client.ts';
import { playOut } from '../support/play.ts';
import { idOf, useSite } from '../support/site.ts';
import { blunder } from '../support/training.ts';
import { until } from '../support/until.ts';

const site = useSite({ RATE_LIMIT_SCALE: '10' });
const DAY = 86_400_000;

const rowOf = (path) => site.db.drill.findUniqueOrThrow({ where: { id: path.split('-')[1] } });
const exerciseOf = async (path) => JSON.parse((await rowOf(path)).exercise);
const solve = async (client, path) => client.move(path, (await exerciseOf(path)).question.answer);
const next = (client, fields) => client.submit('/train/mastermind', fields);

async function reviewAll() {
  while (await site.coach.backlog.reviewSome());
}

describe.each(games)('$kind', ({ kind, drills }) => {
  test('a visitor is dealt each drill in turn, and it takes a move as any game does', async () => {
    const ann = site.visitor();
    for (const type of Object.keys(drills)) {
      const path = await ann.submit(`/train/${kind}`);
      const asked = await ann.get(path);
      expect([asked.result, asked.turn, asked.$('main').attr('data-drill')]).toEqual([
        'playing',
        '0',
        type,
      ]);
      expect((await ann.move(path, '§')).status).toBe(422);
      expect((await solve(ann, path)).headers.location).toBe(path);
      const marked = await ann.get(path);
      expect([marked.result, marked.read('#result')]).toEqual(['won', 'Right!']);
      expect(marked.read('.score')).toBe('Finding your level…');
    }
    expect((await ann.get('/train')).read(`#${kind} .hint`)).toBe(
      'Finding your level, with 2 of 2 solved',
    );
  });

  test('a review opens on a poor move, which can be tried again with the answer kept back', async () => {
    const ann = await site.account();
    const game = await ann.start(kind, kind === 'pirate-ship' ? { preset: 'fleet' } : {});
    await playOut(site, [ann], game);
    const review = await ann.get(`${game}/review`);
    expect(review.read('.verdict .eyebrow')).toBe('The turning point');
    expect(review.$('#figures').attr('open')).toBeUndefined();

    const at = review.$('#retry').attr('value');
    const [path, played] = [
      await ann.submit(`${game}/retry`, { at }),
      (await site.store.log(idOf(game)))[at].move,
    ];
    expect((await ann.get(path)).read('main')).not.toMatch(/coach/i);
    await ann.move(path, played);
    const marked = await ann.get(path);
    expect([marked.result, marked.read('#reason > p')]).toEqual(['lost', review.read('.lesson')]);
    expect(marked.$('#solution').attr('open')).toBeUndefined();

    const again = await ann.submit(`${game}/retry`, { at });
    await ann.move(again, JSON.parse((await rowOf(path)).result).answer);
    const right = await ann.get(again);
    expect(right.result).toBe('won');
    const back = await ann.get(right.$('.ending a.primary').attr('href'));
    expect(back.read('.stepper p')).toBe(review.read('.stepper p'));
  });
});

test('a drill’s page holds nothing of its answer', async () => {
  const ann = await site.account();
  const path = await ann.submit('/train/wheel', { type: 'solve' });
  const { question, seed } = await exerciseOf(path);
  const letters = (await ann.get(path)).read('main').replace(/[^A-Z]/g, '');
  expect(letters).not.toContain(question.answer.replace(/[^A-Z]/g, ''));
  expect((await ann.get(path)).text).not.toContain(seed);
});

test('drills enter no history, total, best or board', async () => {
  const ann = await site.account();
  await solve(ann, await next(ann));
  const where = { userId: await site.idOf(ann) };
  const counts = ['seat', 'tally', 'standing'].map((model) => site.db[model].count({ where }));
  expect(await Promise.all(counts)).toEqual([0, 0, 0]);
});

test('the profile has a card for a game that was only drilled, with its rating once that settles', async () => {
  const ann = await site.account();
  const cards = async () => (await ann.get('/profile')).readAll('.stat-cards > .card');
  expect(await cards()).toEqual([]);
  for (let drills = 0; drills < 5; drills++) await solve(ann, await next(ann));
  expect(await cards()).toEqual([expect.stringMatching(/^Mastermind.*your level, with 5 of 5/)]);
  await solve(ann, await next(ann));
  expect(await cards()).toEqual([expect.stringMatching(/Rating \d+, with 6 of 6 solved$/)]);
});

test('double taps deal one drill and rate one answer, and a drill cannot be dodged', async () => {
  const ann = await site.account();
  const [path, twin] = await Promise.all([next(ann), next(ann)]);
  expect([twin, await next(ann)]).toEqual([path, path]);
  const fields = { turn: 0, move: (await exerciseOf(path)).question.answer };
  const answers = await Promise.all([0, 1].map(() => ann.post(`${path}/moves`, fields)));
  expect(answers.map(({ status }) => status).sort()).toEqual([303, 409]);
  expect((await ann.post(`${path}/resign`)).status).toBe(409);
  expect((await ann.get('/train')).read('#mastermind .hint')).toMatch(/1 of 1 solved$/);
});

test('drills get harder as they are solved, and easier as they are given up', async () => {
  const ann = await site.account();
  const levelAfter = async (act) => {
    for (let drill = 0; drill < 8; drill++) await act(await next(ann));
    return (await rowOf(await next(ann))).level;
  };
  const high = await levelAfter((path) => solve(ann, path));
  expect(high).toBeGreaterThanOrEqual(4);
  const solved = await solve(ann, await next(ann));
  expect((await ann.get(solved.headers.location)).read('.score')).toMatch(
    /^Rating \d{4} \(\+\d+\)$/,
  );
  expect(await levelAfter((path) => ann.submit(`${path}/resign`))).toBeLessThan(high);
});

test('the next drill keeps to the type that was asked for, and an unknown one is refused', async () => {
  const ann = await site.account();
  const path = await ann.submit(`${await next(ann, { type: 'test' })}/resign`);
  expect((await ann.get(path)).$('.ending [name="type"]').val()).toBe('test');
  for (const fields of [{ type: 'constructor' }, { fault: 'sloth' }])
    expect((await ann.post('/train/mastermind', fields)).status).toBe(422);
});

test('a second try is only at one’s own moves, in a game that is over', async () => {
  const ann = await site.account();
  const open = await ann.start();
  await ann.move(open, '0123');
  const { game } = await blunder(site, ann);
  const tryAt = async (path, at, client = ann) =>
    (await client.post(`${path}/retry`, { at })).status;
  expect([
    await tryAt(open, 0),
    await tryAt(game, 2),
    await tryAt(game, 'x'),
    await tryAt(game, 1, await site.account()),
  ]).toEqual([409, 422, 422, 404]);

  const battle = await ann.start('pirate-ship');
  await ann.submit(`${battle}/resign`);
  // The first move is the computer's, and its position would show the computer's fleet.
  expect(await tryAt(battle, 0)).toBe(422);
});

test('a fleet is graded, and can be arranged again over several moves', async () => {
  const ann = await site.account();
  const game = await ann.start('pirate-ship', { preset: 'fleet' });
  for (const row of [3, 4, 5, 6, 7]) await ann.move(game, `C${row} across`);
  await ann.submit(`${game}/resign`);
  const review = await ann.get(`${game}/review`);
  expect([review.read('.verdict h2'), review.read('.verdict .grade')]).toEqual([
    'You hid your fleet',
    '?! Inaccuracy',
  ]);

  const path = await ann.submit(`${game}/retry`, { at: review.$('#retry').attr('value') });
  for (const move of ['Galleon A1', 'Frigate A10', 'Brig H1', 'Sloop J5 down'])
    await ann.move(path, move);
  expect((await ann.get(path)).result).toBe('playing');
  await ann.move(path, 'ready');
  expect((await ann.get(path)).read('#reason > p')).toMatch(/^Well hidden/);
});

test('a skipped round is told in words', async () => {
  const ann = await site.account();
  const game = await ann.start('adagrams', { rounds: '1' });
  await ann.move(game, '-');
  expect((await ann.get(`${game}/review`)).read('.verdict h2')).toBe('You skipped');
});

describe('a player’s own mistakes', () => {
  const typeOf = async (path) => (await rowOf(path)).type;

  /** Gives up dealt drills until a mistake comes, or three have not brought one. */
  async function nextMistake(client) {
    for (let drill = 0; drill < 3; drill++) {
      const path = await next(client);
      if ((await typeOf(path)) === 'mistake') return path;
      await client.submit(`${path}/resign`);
    }
    return null;
  }

  test('come back at widening intervals, until they are put right', async () => {
    const ann = await site.account();
    const { game, guess } = await blunder(site, ann);
    await reviewAll();
    site.time = Date.now();
    let answer;
    for (const days of [1, 3, 7]) {
      const path = await nextMistake(ann);
      await ann.move(path, guess);
      ({ answer } = JSON.parse((await rowOf(path)).result));
      site.time += days * DAY - 1000;
      expect(await nextMistake(ann)).toBeNull();
      site.time += 1000;
    }
    const path = await nextMistake(ann);
    await ann.move(path, answer);
    expect((await ann.get(path)).read('#reason')).toContain('won’t come back');
    // Reviewing the game again does not bring it back.
    await ann.get(`${game}/review`);
    site.time += 20 * DAY;
    expect(await nextMistake(ann)).toBeNull();
  });

  test('are put right by a second try in the review, and not put off by a miss there', async () => {
    const ann = await site.account();
    const { game, guess } = await blunder(site, ann);
    await reviewAll();
    const where = { gameId: idOf(game), fault: 'repeat' };
    const before = await site.db.mistake.findFirstOrThrow({ where });
    const missed = await ann.submit(`${game}/retry`, { at: before.move });
    await ann.move(missed, guess);
    expect(await site.db.mistake.findFirst({ where })).toEqual(before);

    const { answer } = JSON.parse((await rowOf(missed)).result);
    await ann.move(await ann.submit(`${game}/retry`, { at: before.move }), answer);
    expect(await nextMistake(ann)).toBeNull();
  });

  test('never come from a daily that is still open anywhere', async () => {
    site.time = Date.parse('2031-03-10T09:00Z');
    const ann = await site.account();
    await blunder(site, ann, ann.submit('/daily/mastermind'));
    await reviewAll();
    // The 10th ends at noon on the 11th, UTC, and counts for streaks for twelve hours more.
    site.time = Date.parse('2031-03-11T23:59Z');
    expect(await nextMistake(ann)).toBeNull();
    site.time = Date.parse('2031-03-12T00:00Z');
    expect(await nextMistake(ann)).not.toBeNull();
  });

  test('a dealt drill never has the phrase of an open daily', async () => {
    const ann = await site.account();
    const { state } = await site.peek(await ann.submit('/daily/wheel'));
    const run = vi.spyOn(site.core.coach.quick, 'run');
    await ann.submit('/train/wheel');
    expect(run.mock.lastCall[1].avoid).toContain(state.phrase);
    run.mockRestore();
  });

  test('the profile names the commonest, and leads to drills for it', async () => {
    const ann = await site.account();
    await blunder(site, ann);
    await reviewAll();
    const profile = await ann.get('/profile');
    expect(profile.read('.habit strong')).toBe('Playing a guess again');
    const fault = profile.$('.habit button').attr('value');
    const path = await ann.submit(profile.$('.habit form').attr('action'), { fault });
    expect(await typeOf(path)).toBe('mistake');
    await ann.submit(`${path}/resign`);
    expect(await typeOf(await next(ann, { fault }))).toBe('crack');
  });

  test('follow a guest who logs in, with their rating and open drill, and go with the account', async () => {
    const [ann, guest] = [await site.account(), site.visitor()];
    await solve(ann, await next(ann));
    for (let drill = 0; drill < 6; drill++) await solve(guest, await next(guest));
    const rating = (await guest.get('/train')).read('#mastermind .hint strong');
    await blunder(site, guest);
    await reviewAll();
    const open = await next(guest);
    await guest.submit('/login', { email: ann.email, password: PASSWORD });
    const page = await ann.get('/train');
    expect(page.read('#mastermind .hint')).toBe(`Rating ${rating}, with 7 of 7 solved`);
    expect([page.read('.due'), (await ann.get(open)).result]).toEqual([
      '1 of your mistakes waits for another try.',
      'playing',
    ]);

    const where = { userId: await site.idOf(ann) };
    await site.core.removal.remove(where.userId);
    const counts = ['drill', 'rating', 'mistake'].map((model) => site.db[model].count({ where }));
    expect(await Promise.all(counts)).toEqual([0, 0, 0]);
  });
});

test('the sweep clears drills after 30 days, and keeps the rating', async () => {
  const ann = await site.account();
  const path = await next(ann);
  await solve(ann, path);
  await site.db.drill.updateMany({ data: { dealtAt: new Date(Date.now() - 31 * DAY) } });
  await site.sweep();
  expect((await ann.get(path)).status).toBe(404);
  expect((await ann.get('/train')).read('#mastermind .hint')).toMatch(/1 of 1 solved$/);
});

describe('reviews in the background', () => {
  const skillIn = async (game) => (await site.peek(game)).seats[0].skill;
  afterEach(() => vi.restoreAllMocks());

  test('give the skill that the review’s page does, and store no page', async () => {
    const ann = await site.account();
    const { game } = await blunder(site, ann);
    expect(await skillIn(game)).toBeNull();
    await reviewAll();
    const skill = await skillIn(game);
    expect(await site.db.review.count({ where: { gameId: idOf(game) } })).toBe(0);
    expect((await ann.get(`${game}/review`)).read('[data-skill]')).toBe(String(skill));
  });

  test('pass over a game that cannot be reviewed, and say so', async () => {
    const ann = await site.account();
    const [sound, broken] = [await blunder(site, ann), await blunder(site, ann)];
    await site.db.attempt.updateMany({ where: { gameId: idOf(broken.game) }, data: { move: 'x' } });
    await reviewAll();
    expect(await skillIn(sound.game)).not.toBeNull();
    expect(site.logs.splice(0).map(({ msg }) => msg)).toContain('A game could not be reviewed');
  });

  test('wait while the server is busy, and then catch up', async () => {
    let utilization = 1;
    const watch = vi
      .spyOn(performance, 'eventLoopUtilization')
      .mockImplementation(() => ({ utilization }));
    const { game } = await blunder(site, await site.account());
    site.coach.backlog.start();
    await until(() => watch.mock.calls.length > 4);
    expect(await skillIn(game)).toBeNull();
    utilization = 0;
    await until(async () => (await skillIn(game)) !== null);
    await site.coach.backlog.stop();
  });
});
