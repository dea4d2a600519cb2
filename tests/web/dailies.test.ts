import { playOut } from '../support/play.ts';
import { Site, useSite } from '../support/site.ts';
import { specimens } from '../support/specimens.ts';

const site = useSite();
const daily = (client, kind = 'mastermind') => client.submit(`/daily/${kind}`);
const dayOfGame = async (game) => (await site.peek(game)).puzzle.day;
const streakOf = async (client) =>
  Number((await client.get('/daily')).$('[data-streak]').attr('data-streak'));
const ownLine = async (client) =>
  (await client.get('/leaderboards?game=mastermind')).read('.own td.number');
const living = (zone, name = 'Ann') => site.visitor({ 'Time-Zone': zone }).signUp({ name });

test('in New York, 2022-03-14T04:30Z is March 14, and an hour earlier is not', async () => {
  site.time = '2022-03-14T03:30Z';
  const ann = await living('America/New_York');
  expect(await dayOfGame(await daily(ann))).toBe('2022-03-13');
  site.time = '2022-03-14T04:30Z';
  expect(await dayOfGame(await daily(ann))).toBe('2022-03-14');
  expect((await ann.get('/daily')).read('time')).toBe('14 Mar 2022');
});

test('in Kolkata, 18:29Z and 18:31Z are two days and a streak of 2, which a missed day ends', async () => {
  site.time = '2023-05-01T18:29Z';
  const ann = await living('Asia/Kolkata');
  const first = await site.crack(ann, await daily(ann));
  site.time = '2023-05-01T18:31Z';
  expect(await streakOf(ann)).toBe(1);
  const second = await site.crack(ann, await daily(ann));
  expect([await dayOfGame(first), await dayOfGame(second), await streakOf(ann)]).toEqual([
    '2023-05-01',
    '2023-05-02',
    2,
  ]);

  site.time = '2023-05-03T18:29Z';
  expect(await streakOf(ann)).toBe(2);
  site.time = '2023-05-03T18:31Z';
  expect(await streakOf(ann)).toBe(0);
});

test('a streak can be longer than one query reads', async () => {
  site.time = '2024-04-10T12:00Z';
  const ann = await living('UTC');
  const today = await site.crack(ann, await daily(ann));
  const seat = await site.db.seat.findFirst({ where: { gameId: today.split('/').at(-1) } });
  const data = Array.from({ length: 230 }, (_, n) => ({
    ...seat,
    position: n + 1,
    day: new Date(Date.UTC(2024, 3, 9 - n)).toISOString().slice(0, 10),
  }));
  await site.db.seat.createMany({ data: data.toSpliced(204, 2) });
  expect(await streakOf(ann)).toBe(205);
});

test('a daily begun at 23:59 and finished at 00:01 counts for the first day', async () => {
  site.time = '2023-06-01T23:59Z';
  const ann = await living('UTC');
  const late = await daily(ann);
  site.time = '2023-06-02T00:01Z';
  await site.crack(ann, late);
  expect([await ownLine(ann), await streakOf(ann)]).toEqual(['', 1]);
  expect(
    (await (await living('America/Chicago')).get('/leaderboards?game=mastermind')).read(
      '.ranking tbody',
    ),
  ).toBe('1 Ann 400');

  const next = await site.crack(ann, await daily(ann), 2);
  expect([await dayOfGame(next), await ownLine(ann), await streakOf(ann)]).toEqual([
    '2023-06-02',
    '360',
    2,
  ]);
});

test('changing time zone gives no second try at any day', async () => {
  site.time = '2023-07-01T12:00Z';
  const ann = await living('UTC');
  const games = [];
  for (const timeZone of ['UTC', 'Asia/Tokyo', 'Pacific/Kiritimati', 'UTC', 'Pacific/Kiritimati']) {
    await ann.submit('/settings/preferences', { theme: 'system', timeZone, listed: 'on' });
    games.push(await daily(ann));
  }
  const [today, , tomorrow] = games;
  expect(games).toEqual([today, today, tomorrow, today, tomorrow]);
  expect(await dayOfGame(tomorrow)).toBe('2023-07-02');
});

test('two servers that create a day’s puzzle at once agree, and a double click starts one game', async () => {
  const other = await new Site().open({}, site.database);
  try {
    for (const day of ['01', '02', '03']) {
      site.time = other.time = `2023-09-${day}T12:00Z`;
      const clients = [await site.account(), await other.account()];
      const games = await Promise.all(
        [...clients, ...clients].map((client) => daily(client, 'wheel')),
      );
      const puzzles = await Promise.all(
        games.map(async (game) => (await site.peek(game)).puzzle.id),
      );
      expect([new Set(games).size, new Set(puzzles).size]).toEqual([2, 1]);
    }
  } finally {
    await other.close();
  }
});

test.each(specimens)(
  '$kind: the same moves give two people the same daily, with no hints',
  async ({ kind }) => {
    site.time = '2023-10-01T12:00Z';
    const ends = [];
    for (const client of [await site.account(), site.visitor()]) {
      const game = await daily(client, kind);
      expect((await client.post(`${game}/hint`, { level: 'nudge' })).status).toBe(403);
      ends.push((await playOut(site, [client], game)).state);

      const [title, score, ...rest] = (await client.get(game)).$('#share').text().split('\n');
      expect([title, score, rest.at(-1)]).toEqual([
        expect.stringMatching(/^Parlour .*, 1 Oct 2023$/),
        expect.stringMatching(/^[\d,]+ points?$/),
        `${site.url}/daily`,
      ]);
    }
    expect(ends[1]).toEqual(ends[0]);
  },
);

test('Mastermind’s shared result has a row of squares a guess, and no digit', async () => {
  const ann = await site.account();
  const game = await site.crack(ann, await daily(ann), 2);
  expect((await ann.get(game)).$('#share').text().split('\n').slice(2, -1)).toEqual([
    '🟩🟩🟩⬜',
    '🟩🟩🟩🟩',
  ]);
});
