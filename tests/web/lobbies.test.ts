import { useSite } from '../support/site.ts';
import { gather, sitDown } from '../support/tables.ts';

const site = useSite({ RATE_LIMIT_SCALE: '10' });
const MINUTE = 60_000;
const namesIn = async (client, table) => (await client.get(table)).readAll('.members bdi');
const seatsOf = async (game) => (await site.peek(game)).seats.map(({ name }) => name);
let ann, bob, cat;

beforeEach(async () => {
  site.time = Date.now();
  [ann, bob, cat] = await Promise.all(['Ann', 'Bob', 'Cat'].map((name) => site.account({ name })));
});

test('while the host is away the next in line can start, and the host keeps their seat', async () => {
  const table = await gather([ann, bob, cat], 'adagrams');
  site.time += MINUTE;
  expect((await bob.post(`${table}/start`)).status).toBe(422);
  site.time += MINUTE;
  expect((await bob.get(table)).readAll('.members li').slice(0, 2)).toEqual([
    '1 Ann away Remove Ann',
    '2 Bob host you',
  ]);
  expect((await bob.get(table)).read('#away')).toMatch(/will wait for someone who is away/);
  expect((await cat.post(`${table}/start`)).status).toBe(422);
  expect(await seatsOf(await bob.submit(`${table}/start`))).toEqual(['Ann', 'Bob', 'Cat']);
});

test('a host whose page stays open stays the host, and one who comes back is the host again', async () => {
  const table = await gather([ann, bob], 'adagrams');
  const seconds = Number((await ann.get(table)).$('[data-refresh-in]').attr('data-refresh-in'));
  for (let visits = 0; visits < 5; visits++) {
    site.time += seconds * 1000;
    expect((await bob.post(`${table}/start`)).status).toBe(422);
    await ann.get(table);
  }
  site.time += 10 * MINUTE;
  await ann.get(table);
  expect((await bob.post(`${table}/start`)).status).toBe(422);
});

test('the host, and nobody else, can remove someone', async () => {
  const table = await gather([ann, bob, cat], 'adagrams');
  const place = (await ann.get(table)).$('button[name=place]').first().val();
  expect((await cat.post(`${table}/remove`, { place })).read('.error')).toMatch(/Only the host/);
  for (let taps = 0; taps < 2; taps++) await ann.submit(`${table}/remove`, { place });
  expect(await namesIn(ann, table)).toEqual(['Ann', 'Cat']);
  expect((await bob.get(table)).read('#unseated')).toBe('You have no seat at this table.');
  expect((await ann.get(table)).$('#unseated, #away')).toHaveLength(0);
});

describe('a visitor whose answer to Join is lost', () => {
  /** Sends the form that the page gives, from a browser that keeps no cookie from it. */
  async function joinUnanswered(table, name) {
    const ticket = (await site.visitor().get(table)).$('[name=ticket]').val();
    await site.visitor().submit(`${table}/join`, { ticket, name });
    return ticket;
  }

  test.each([
    ['sends the same form again', '', (ticket) => ({ ticket })],
    [
      'loads the page again and types the same name',
      'Gus',
      () => ({ ticket: 'another', name: 'Gus' }),
    ],
  ])('takes the same seat if they %s', async (_, name, again) => {
    const [table, gus] = [await gather([ann], 'pirate-ship'), site.visitor()];
    const ticket = await joinUnanswered(table, name);
    expect((await gus.get(table)).$('#join')).toHaveLength(1);
    await gus.get(await gus.submit(`${table}/join`, again(ticket)));
    expect((await gus.get(await ann.submit(`${table}/start`))).status).toBe(200);
  });

  test('leaves no ghost if they give up, while one who was answered stays', async () => {
    const [table, gus] = [await gather([ann], 'adagrams'), site.visitor()];
    await gus.get(await gus.submit(`${table}/join`, { name: 'Gus' }));
    await joinUnanswered(table, 'Ghost');
    await joinUnanswered(table, 'Gus');
    site.time += 1.1 * MINUTE;
    expect(await namesIn(ann, table)).toEqual(['Ann', 'Gus']);
    const game = await ann.submit(`${table}/start`);
    expect([await seatsOf(game), (await gus.get(game)).status]).toEqual([['Ann', 'Gus'], 200]);
  });
});

test('a guest who types a name and presses Start plays under that name', async () => {
  const guest = site.visitor();
  const table = await gather([guest, bob], 'adagrams');
  const form = (await guest.get(table)).$('form:has([name=name]):has([formaction$="/start"])');
  expect(form).toHaveLength(1);
  expect((await guest.post(`${table}/start`, { name: 'x'.repeat(41) })).status).toBe(422);
  expect(await seatsOf(await guest.submit(`${table}/start`, { name: 'Gus' }))).toEqual([
    'Gus',
    'Bob',
  ]);
});

test('the rematch button says how the rematch stands, and offers another once it is gone', async () => {
  const { table, game } = await sitDown([ann, bob, cat], 'adagrams');
  for (const client of [ann, bob, cat]) await client.post(`${game}/resign`);
  const label = async (client) => (await client.get(game)).read('.ending .primary');

  const first = await ann.submit(`${table}/rematch`);
  expect(await label(bob)).toBe('Join the rematch');
  await ann.submit(`${first}/leave`);
  expect(await label(bob)).toBe('Offer a rematch');

  await bob.submit(`${table}/rematch`);
  await ann.submit(`${table}/rematch`);
  const second = await bob.submit(`${first}/start`);
  expect([await label(ann), await label(cat)]).toEqual(['Go to the rematch', 'Offer a rematch']);
  expect((await ann.get(await ann.submit(`${table}/rematch`))).headers.location).toBe(second);
  expect(await namesIn(cat, await cat.submit(`${table}/rematch`))).toEqual(['Cat']);
});

test.each(['adagrams', 'wheel', 'pirate-ship'])(
  'in %s, nobody is said to have resigned who ran out of time',
  async (kind) => {
    const { table, game } = await sitDown([bob, ann], kind);
    if (kind !== 'wheel') await ann.move(game, kind === 'adagrams' ? '-' : 'random');
    site.time += 25 * 60 * MINUTE;
    await ann.submit(`${table}/go-on`);
    for (const client of [ann, bob])
      expect((await client.get(game)).read('#play')).not.toMatch(/resigned/i);
    expect((await bob.get(game)).read('#status')).toMatch(/time/);
    await ann.post(`${game}/resign`);
    expect((await bob.get(`${game}/replay`)).read('#steps')).toContain('ran out of time Bob');
  },
);
