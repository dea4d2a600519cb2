import { PASSWORD } from '../support/client.ts';
import { playOut } from '../support/play.ts';
import { randomFor } from '../support/random.ts';
import { useSite } from '../support/site.ts';
import { specimens } from '../support/specimens.ts';
import { gather, sitDown } from '../support/tables.ts';
import { say } from '../support/wording.ts';

const site = useSite();
const MINUTE = 60_000;
let ann, bob, cat;

beforeEach(async () => {
  [ann, bob, cat] = await Promise.all(['Ann', 'Bob', 'Cat'].map((name) => site.account({ name })));
});

describe('the lobby', () => {
  test('shows who has joined, and only the host starts, and not alone', async () => {
    const table = await gather([ann], 'adagrams');
    expect((await ann.post(`${table}/start`)).read('.error')).toMatch(/at least one friend/);
    const guest = site.visitor();
    await guest.submit(`${table}/join`, { name: '<i>Gus</i>' });
    await guest.submit(`${table}/join`);
    expect((await ann.get(table)).readAll('.members strong')).toEqual(['Ann', '<i>Gus</i>']);
    expect((await guest.post(`${table}/start`)).read('.error')).toMatch(/Only the host/);

    const starts = await Promise.all([ann.submit(`${table}/start`), ann.submit(`${table}/start`)]);
    expect([starts[1], (await guest.get(table)).headers.location]).toEqual([starts[0], starts[0]]);
    expect((await bob.post(`${table}/join`)).read('main')).toMatch(/already begun/);
    expect((await bob.get(starts[0])).status).toBe(404);
  });

  test('names the computers that will play, for as long as there is room for them', async () => {
    const computers = async (table) => (await ann.get(table)).$('#computers').text();
    const table = await gather([ann, bob, cat], 'wheel');
    expect(await computers(table)).toMatch(/^The computers Dynamo and Gizmo will play too/);
    await Promise.all([site.visitor(), site.visitor()].map((each) => each.post(`${table}/join`)));
    expect(await computers(table)).toMatch(/^The computer Dynamo will play too/);
    expect(await computers(await gather([ann], 'wheel', { preset: 'solo' }))).toBe('');
    expect(await computers(await gather([ann], 'pirate-ship'))).toBe('');
  });

  test('never seats more than the game allows, however many come at once', async () => {
    const table = await gather([ann], 'wheel');
    const answers = await Promise.all(
      Array.from({ length: 8 }, () => site.visitor().post(`${table}/join`)),
    );
    expect(answers.filter(({ status }) => status === 303)).toHaveLength(5);
    const { seats } = await site.peek(await ann.submit(`${table}/start`));
    expect(seats.map(({ name }) => say(name))).toEqual([
      'Ann',
      'Guest 2',
      'Guest 3',
      'Guest 4',
      'Guest 5',
      'Guest 6',
    ]);
  });

  test('passes to the next person when the host leaves, and is cleared after a week', async () => {
    const table = await gather([ann, bob, cat], 'adagrams');
    await ann.submit(`${table}/leave`);
    expect((await cat.get(table)).readAll('.members li').slice(0, 2)).toEqual([
      '1 Bob host',
      '2 Cat you',
    ]);
    expect((await cat.get('/')).$(`a[href="${table}"]`)).toHaveLength(1);
    site.time = Date.now() + 8 * 1440 * MINUTE;
    await site.sweep();
    expect((await cat.get(table)).status).toBe(404);
  });

  test('is not offered for a game that one plays alone', async () => {
    expect((await ann.post('/tables', { kind: 'mastermind' })).status).toBe(404);
  });
});

describe.each(specimens.filter(({ game }) => game.table))(
  '$kind',
  ({ kind, game: { table: limits }, disguise }) => {
    const everyone = () => [ann, bob, cat].slice(0, limits.maxPeople);

    test('plays to its end, with no hints and no bests, and lands in each history', async () => {
      const { game } = await sitDown(everyone(), kind);
      expect((await ann.post(`${game}/hint`, { level: 'move' })).status).toBe(403);
      const { referee, state } = await playOut(site, everyone(), game);
      for (const [seat, client] of everyone().entries()) {
        const { result } = referee.outcome(state)[seat];
        const page = await client.get(game);
        expect([page.result, page.read('.best')]).toEqual([result, '']);
        expect((await client.get('/profile')).read('.history .result')).toBe(result);
        expect((await client.get(`${game}/review`)).status).toBe(200);
      }
    });

    test('no page or export of one player changes with what they may not know', async () => {
      const { game } = await sitDown([ann, bob], kind);
      site.time = Date.now();
      const random = randomFor(kind);
      let moves = 0;
      await playOut(site, [ann, bob], game, async ({ row, state }) => {
        for (const [seat, client] of [ann, bob].entries()) {
          const real = (await client.get(game)).text;
          const store = (text) =>
            site.db.game.update({ where: { id: row.id }, data: { state: text } });
          await store(JSON.stringify(disguise(state, seat, random)));
          expect((await client.get(game)).text).toBe(real);
          await store(row.state);
          const [exported] = (await client.get('/profile/export.json')).body.games;
          expect(exported.moves.filter((move) => move.seat !== seat)).toEqual([]);
        }
        return ++moves === 8 ? 'stop' : null;
      });
    });

    test.each([
      ['resigns', (game) => ann.submit(`${game}/resign`)],
      ['deletes her account', () => ann.submit('/settings/delete', { current: PASSWORD })],
    ])('when the host %s, the others finish', async (_, leave) => {
      const { game } = await sitDown(everyone(), kind);
      await leave(game);
      const { seats } = await playOut(site, everyone(), game);
      expect(seats[0].status).toBe('lost');
      expect((await bob.get(game)).result).not.toBe('playing');
    });
  },
);

test('players who move at the same moment do not collide', async () => {
  const { game } = await sitDown([ann, bob, cat], 'adagrams');
  for (const turn of [0, 1, 2, 3, 4]) {
    await Promise.all(
      [ann, bob, cat].map((client) => client.submit(`${game}/moves`, { move: '-', turn })),
    );
  }
  expect((await site.peek(game)).row).toMatchObject({ moves: 15, status: 'over' });
});

test('a table at which nobody scored is called a win on no page', async () => {
  const { game } = await sitDown([ann, bob, cat], 'adagrams');
  await cat.submit(`${game}/resign`);
  for (let round = 0; round < 5; round++) for (const each of [ann, bob]) await each.move(game, '-');
  for (const each of [ann, cat])
    expect((await each.get(game)).read('.ending-head')).toBe('Nobody wins 0 points');
  expect((await ann.get('/profile')).read('#history')).toContain('no winner');
});

test('the home page shows where it is your turn, and a move out of turn is refused', async () => {
  const { game } = await sitDown([ann, bob], 'adagrams');
  await ann.move(game, '-');
  const chips = await Promise.all(
    [ann, bob].map(async (client) => (await client.get('/')).read('.chip')),
  );
  expect(chips.map((chip) => chip.includes('your turn'))).toEqual([false, true]);
  const early = await ann.move(game, '-');
  expect([early.status, early.read('#notice')]).toEqual([422, 'It isn’t your turn yet.']);
  expect(early.$('#waiting a').attr('href')).toBe(game);
});

test('once the time for a move is up, those who wait may go on without the idler', async () => {
  const table = await gather([ann, bob, cat], 'adagrams');
  const game = await ann.submit(`${table}/start`, { minutes: 10 });
  await Promise.all([ann.move(game, '-'), bob.move(game, '-')]);

  site.time = Date.now() + 9 * MINUTE;
  expect((await ann.post(`${table}/go-on`)).status).toBe(409);
  site.time = Date.now() + 11 * MINUTE;
  expect((await cat.post(`${table}/go-on`)).status).toBe(409);
  expect((await ann.get(game)).read('#idle')).toContain('Cat had 10 minutes');
  await ann.submit(`${table}/go-on`);
  expect((await site.peek(game)).seats.map(({ status, toAct }) => [status, toAct])).toEqual([
    ['playing', true],
    ['playing', true],
    ['lost', false],
  ]);
});

test('a deleted player’s name is gone from the game that the others keep', async () => {
  const { game } = await sitDown([ann, bob], 'adagrams');
  await ann.submit('/settings/delete', { current: PASSWORD });
  const text = (await bob.get(game)).read('main');
  expect([text.includes('Former player'), /\bAnn\b/.test(text)]).toEqual([true, false]);
});

test('a guest who logs in as their own opponent does not get both seats', async () => {
  const guest = site.visitor();
  const { game } = await sitDown([ann, guest], 'adagrams');
  await guest.submit('/login', { email: ann.email, password: PASSWORD });
  expect((await site.peek(game)).seats[1]).toMatchObject({ userId: null, status: 'lost' });
});

test('a rematch gathers those who want one at one new table, with the same options', async () => {
  const { table, game } = await sitDown([ann, bob], 'adagrams', {
    preset: 'freestyle',
    rounds: '1',
  });
  expect((await ann.post(`${table}/rematch`)).status).toBe(409);
  await playOut(site, [ann, bob], game);
  expect((await cat.post(`${table}/rematch`)).status).toBe(404);

  const next = await bob.submit(`${table}/rematch`);
  expect((await ann.get(game)).read('.ending')).toContain('Join the rematch');
  expect(await ann.submit(`${table}/rematch`)).toBe(next);
  const [before, after] = [
    await site.peek(game),
    await site.peek(await bob.submit(`${next}/start`)),
  ];
  expect(after.seats.map(({ name }) => name)).toEqual(['Bob', 'Ann']);
  expect(after.puzzle.config).toBe(before.puzzle.config);
  expect(after.puzzle.seed).not.toBe(before.puzzle.seed);
});
