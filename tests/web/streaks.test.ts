import { PASSWORD } from '../support/client.ts';
import { useSite } from '../support/site.ts';

const site = useSite({ RATE_LIMIT_SCALE: '10' });
const HOUR = 3_600_000;
const daily = (client) => client.submit('/daily/mastermind');
const play = async (client) => site.crack(client, await daily(client));
const streakOf = async (client) => (await client.get('/daily')).$('[data-streak]').data('streak');
const living = (zone) => site.visitor({ 'Time-Zone': zone }).signUp();
const moveTo = (client, timeZone) =>
  client.submit('/settings/preferences', { theme: 'system', timeZone, listed: 'on' });
const ownLine = async (client, period) =>
  (await client.get(`/leaderboards?game=mastermind&period=${period}`)).read('.own td.number');

async function playDays(client, days) {
  for (let day = 0; day < days; day++) {
    if (day > 0) site.time += 24 * HOUR;
    await play(client);
  }
}

describe.each([
  ['America/Los_Angeles', 'Australia/Sydney'],
  ['Australia/Sydney', 'America/Los_Angeles'],
  ['Pacific/Pago_Pago', 'Pacific/Kiritimati'],
  ['Pacific/Kiritimati', 'Pacific/Pago_Pago'],
])('moving from %s to %s', (from, to) => {
  test.each([
    [18, 23],
    [18, 1],
    [10.5, 23],
  ])('after a game at %d:00 UTC and %d hours, keeps the streak', async (hour, wait) => {
    site.time = Date.UTC(2030, 0, 10) + hour * HOUR;
    const ann = await living(from);
    await playDays(ann, 3);
    site.time += wait * HOUR;
    await moveTo(ann, to);
    expect(await streakOf(ann)).toBe(3);
  });
});

test('a streak goes on in the new zone, and still ends when a whole day there is missed', async () => {
  site.time = Date.UTC(2030, 1, 10, 18);
  const ann = await living('America/Los_Angeles');
  await playDays(ann, 3);
  site.time += 23 * HOUR;
  await moveTo(ann, 'Australia/Sydney');
  await play(ann);
  expect(await streakOf(ann)).toBe(4);
  site.time += 48 * HOUR;
  expect(await streakOf(ann)).toBe(0);
  await moveTo(ann, 'Pacific/Kiritimati');
  expect(await streakOf(ann)).toBe(0);
});

test('a guest’s excused days go with them when they log in', async () => {
  site.time = Date.UTC(2030, 2, 1, 18);
  const [ann, guest] = [
    await living('Australia/Sydney'),
    site.visitor({ 'Time-Zone': 'America/Los_Angeles' }),
  ];
  await playDays(guest, 2);
  site.time += 23 * HOUR;
  await moveTo(guest, 'Australia/Sydney');
  await guest.submit('/login', { email: ann.email, password: PASSWORD });
  expect(await streakOf(ann)).toBe(2);
});

test('a daily that a change of zone brings forward is ranked only when its day comes', async () => {
  site.time = Date.UTC(2030, 3, 1, 20);
  const [ann, islander] = [await living('America/Los_Angeles'), await living('Pacific/Kiritimati')];
  const board = async () =>
    (await islander.get('/leaderboards?game=mastermind')).readAll('.ranking td.number');
  await moveTo(ann, 'Pacific/Kiritimati');
  const game = await play(ann);
  // Midnight in Los Angeles is 07:00 UTC.
  expect((await ann.get(game)).read('#early')).toContain('within 11 hours');
  site.time = Date.UTC(2030, 3, 2, 6, 59);
  await site.sweep();
  expect([await board(), await ownLine(ann, 'month')]).toEqual([[], '']);
  site.time = Date.UTC(2030, 3, 2, 7);
  await site.sweep();
  expect([await board(), (await ann.get(game)).read('#early')]).toEqual([['400'], '']);

  site.time = Date.UTC(2030, 3, 2, 21);
  await play(ann);
  expect(await ownLine(ann, 'today')).toBe('400');
});

test('tomorrow’s daily, played from a friend’s challenge, waits for tomorrow too', async () => {
  site.time = Date.UTC(2030, 4, 1, 20);
  const [ann, bob] = [await living('Asia/Tokyo'), await living('UTC')];
  await site.crack(bob, await bob.submit(await ann.submit(`${await play(ann)}/challenge`)));
  expect([await ownLine(ann, 'month'), await ownLine(bob, 'month')]).toEqual(['400', '']);
  site.time += 4 * HOUR;
  expect(await ownLine(bob, 'today')).toBe('400');
});

test.each([
  ['before noon the next day mends', 23, 3],
  ['two days late does not mend', 48, 1],
])('ending a daily %s a streak', async (_, hours, streak) => {
  const start = Date.UTC(2030, 5, 1, 12);
  site.time = start;
  const ann = await living('UTC');
  await play(ann);
  site.time += 24 * HOUR;
  const left = await daily(ann);
  site.time += 23 * HOUR;
  await play(ann);
  site.time = start + (24 + hours) * HOUR;
  await ann.submit(`${left}/resign`);
  expect(await streakOf(ann)).toBe(streak);
  expect((await ann.get(left)).read('.ending').includes('too long after its day')).toBe(
    streak === 1,
  );
});

test('a page says that it guessed the day only when it has no zone to go by', async () => {
  site.time = Date.UTC(2030, 6, 1, 20);
  const guessed = async (client, path) =>
    (await client.get(path)).$('meta[name=guessed-day]').attr('content');
  for (const path of ['/daily', '/leaderboards']) {
    const clients = [site.visitor(), site.visitor({ 'Time-Zone': 'Asia/Tokyo' })];
    expect(await Promise.all(clients.map((client) => guessed(client, path)))).toEqual([
      '2030-07-01',
      undefined,
    ]);
  }
});
