import { PASSWORD } from '../support/client.ts';
import { useSite } from '../support/site.ts';

const site = useSite({ RATE_LIMIT_SCALE: '10' });
const at = (day, time = '12:00') => (site.time = Date.parse(`${day}T${time}Z`));
const daily = (client, day) => client.submit('/daily/mastermind', day ? { day } : {});
const streakOf = async (client) => (await client.get('/daily')).$('[data-streak]').data('streak');

beforeAll(async () => {
  at('2030-01-30');
  await site.visitor().get('/daily/archive');
});

test('a past day is the deal that others had, once each, and is unranked', async () => {
  at('2030-02-03');
  const [ann, bob] = [await site.account(), await site.account({ name: 'Bob' })];
  const onTheDay = await site.crack(ann, await daily(ann));
  at('2030-02-04');
  const later = await daily(bob, '2030-02-03');
  expect(await site.secretOf(later)).toBe(await site.secretOf(onTheDay));
  expect((await bob.post(`${later}/hint`, { level: 'nudge' })).status).not.toBe(303);
  expect((await bob.get(later)).read('.game-title')).toContain('3 Feb 2030');
  const ending = await bob.get(await site.crack(bob, later));
  expect(ending.read('.remarks')).toContain('The daily of 3 Feb 2030, unranked.');
  expect(ending.$('#ending [action="/daily/hangman"] [name=day]').val()).toBe('2030-02-03');

  expect([await daily(ann, '2030-02-03'), await daily(bob, '2030-02-03')]).toEqual([
    onTheDay,
    later,
  ]);
  expect([await streakOf(ann), await streakOf(bob)]).toEqual([1, 0]);
  const board = await bob.get('/leaderboards?game=mastermind&period=month');
  expect(board.read('.ranking')).toMatch(/Ann/);
  expect(board.read('.ranking')).not.toMatch(/Bob/);
});

test('a day that nobody played is dealt when it is asked for, and today’s date is today’s daily', async () => {
  at('2030-02-10');
  const ann = await site.account();
  expect((await site.peek(await daily(ann, '2030-01-30'))).row.mode).toBe('archive');
  expect(await daily(ann, ' 2030-02-10 ')).toBe(await daily(ann));
});

test.each([
  ['2030-02-11', '11 Feb 2030 has not come yet.'],
  ['2030-01-29', 'The dailies here began on 30 Jan 2030.'],
  ['2030-02-30', 'Give the day as year, month and day, like 2030-02-10.'],
  ['2030-13-01', 'Give the day as year, month and day, like 2030-02-10.'],
  ['yesterday', 'Give the day as year, month and day, like 2030-02-10.'],
])('the day %s is refused, and makes no guest', async (day, reason) => {
  at('2030-02-10');
  const visitor = site.visitor();
  const page = await visitor.post('/daily/mastermind', { day });
  expect([page.status, page.read('.notice'), visitor.cookie]).toEqual([422, reason, '']);
});

test('the calendar has each day under its weekday, and offers only those that can be played', async () => {
  at('2030-02-10');
  const ann = await site.account();
  await site.crack(ann, await daily(ann, '2030-01-31'));
  const { $, read } = await ann.get('/daily/archive?day=2030-01-31');
  expect(
    $('.month a')
      .toArray()
      .map(({ attribs }) => attribs.title),
  ).toEqual(['30 Jan 2030: 0 of 5 finished.', '31 Jan 2030: 1 of 5 finished.']);
  expect($('.month th').eq($('#day-2030-01-31').parent().index()).text()).toBe('Thu');
  expect([$('#earlier').length, $('#later').attr('href')]).toEqual([
    0,
    '/daily/archive?day=2030-02-01',
  ]);
  expect(read('#chosen [data-game=mastermind] .result')).toBe('won · 400');
});

test('a guest’s archive game does not unrank the try that their account made on the day', async () => {
  at('2030-03-01');
  const [ann, guest] = [await site.account(), site.visitor()];
  const onTheDay = await site.crack(ann, await daily(ann), 3);
  at('2030-03-02');
  await site.crack(guest, await daily(guest, '2030-03-01'));
  await guest.submit('/login', { email: ann.email, password: PASSWORD });
  expect([await daily(guest, '2030-03-01'), await streakOf(guest)]).toEqual([onTheDay, 1]);
});

// A day each, ending with today: x is played, and a dash is not.
test.each([
  ['xxxxxx', 6, 'One more day earns a rest day'],
  ['xxxxxxx', 7, 'You have a rest day'],
  ['xxxxxx--', 0, 'Finish any one to start a streak.'],
  ['xxxxxxx--', 7, 'Your rest day saved your streak.'],
  ['xxxxxxx-xx', 9, '5 more days in a row earn a rest day'],
  ['xxxxxxx--x', 1, '6 more days'],
  ['xxxxxxx-xx-x', 1, '6 more days'],
  ['xx-xxxxxxx-x', 8, '6 more days'],
  ['xxxxxxx-xxxxxxx-x', 15, '6 more days'],
])('the days %s make a streak of %d', async (days, streak, note) => {
  at('2030-04-01');
  const ann = await site.account();
  for (const [index, mark] of [...days].entries()) {
    site.time = Date.UTC(2030, 3, 1 + index, 12);
    if (mark === 'x') await site.crack(ann, await daily(ann));
  }
  expect(await streakOf(ann)).toBe(streak);
  expect((await ann.get('/')).read('.today')).toContain(note);
});
