import { comparison } from '../../src/features/coach/remark.ts';
import { games } from '../../src/games/registry.ts';
import { englishLanguage } from '../../src/web/language.ts';
import { PASSWORD } from '../support/client.ts';
import { Site, useSite } from '../support/site.ts';

const site = useSite({ RATE_LIMIT_SCALE: '10' });
const daily = (client, kind = 'mastermind', fields) => client.submit(`/daily/${kind}`, fields);
const cracked = async (client, guesses) => site.crack(client, await daily(client), guesses);
const resigned = async (client, kind) => client.submit(`${await daily(client, kind)}/resign`);
const remarks = async (client, game) => (await client.get(game)).readAll('.remarks span');

/** The ending's main action, and where pressing it leads. */
async function pressMain(client, game) {
  const button = (await client.get(game)).$('#ending .primary');
  const path = button.attr('href') ?? (await client.submit(button.closest('form').attr('action')));
  return [button.text().trim(), path];
}

describe('the coach', () => {
  test('scores what its hints score on that deal, and says so only at the end', async () => {
    site.time = '2023-01-02T12:00Z';
    const [ann, bob] = [site.visitor(), site.visitor()];
    const game = await daily(ann);
    await ann.get(game);
    await site.coach.results.settled();
    expect(await site.db.coachResult.count()).toBe(1);
    expect(await remarks(ann, game)).toEqual([]);
    await ann.submit(`${game}/resign`);

    // The next day, a challenge is the same deal with hints.
    site.time = '2023-01-03T12:00Z';
    const hinted = await bob.submit(await ann.submit(`${game}/challenge`));
    while ((await bob.get(hinted)).result === 'playing') {
      await bob.submit(`${hinted}/hint`, { level: 'move' });
      await bob.move(hinted, JSON.parse((await site.peek(hinted)).seats[0].hint).move);
    }
    const { score } = (await site.peek(hinted)).seats[0];
    const said = `The coach scored ${score} on this deal.`;
    expect([(await remarks(ann, game))[0], await remarks(bob, hinted)]).toEqual([said, [said]]);

    const late = site.visitor();
    const archived = await site.crack(late, await daily(late, 'mastermind', { day: '2023-01-02' }));
    expect(await remarks(late, archived)).toContain(`You beat the coach’s ${score} on this deal!`);
  });

  test('holds up no ending, and two instances that both play keep one result', async () => {
    const other = await new Site().open({}, site.database);
    try {
      site.time = other.time = '2023-01-10T12:00Z';
      let release;
      const held = new Promise((resolve) => (release = resolve));
      const runs = [site, other].map(({ coach }, index) =>
        vi
          .spyOn(coach.reviews.thread, 'run')
          .mockImplementation(() => held.then(() => ({ result: 'won', score: 200 + index }))),
      );
      const clients = [site.visitor(), other.visitor()];
      const ends = [await resigned(clients[0]), await resigned(clients[1])];
      const said = () => Promise.all(clients.map(async (c, n) => (await remarks(c, ends[n]))[0]));
      expect(await said()).toEqual(Array(2).fill('The coach is still playing this deal.'));

      release();
      await Promise.all([site, other].map(({ coach }) => coach.results.settled()));
      const [first, second] = await said();
      expect([first, second]).toEqual([expect.stringMatching(/scored 20[01]/), first]);
      expect(runs.map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
      expect(other.logs.filter(({ level }) => level >= 50)).toEqual([]);
    } finally {
      await other.close();
    }
  });

  test.each([
    ['won', 280, 'won', 'You matched the coach on this deal!'],
    ['finished', 260, 'finished', 'Close! The coach scored 280 on this deal.'],
    ['won', 40, 'lost', 'You won a deal that the coach lost!'],
    ['lost', 0, 'lost', 'The coach lost this deal too.'],
  ])('is fair to a player who %s with %i, where it %s', (status, score, coach, said) => {
    const result = { status: coach, score: coach === 'lost' ? 0 : 280 };
    expect(englishLanguage.text(comparison({ status, score }, result))).toBe(said);
  });
});

test('a place is among everyone who has finished, and counts each person once', async () => {
  site.time = '2023-02-01T12:00Z';
  vi.spyOn(site.coach.results, 'find').mockResolvedValue(null);
  const [ann, bob, cy, di] = [await site.account(), site.visitor(), site.visitor(), site.visitor()];
  await ann.submit('/settings/preferences', { theme: 'system', timeZone: 'UTC' });
  const anns = await cracked(ann, 3);
  await daily(site.visitor());
  expect(await remarks(ann, anns)).toEqual(['You’re the first to finish it today.']);

  site.time = '2023-02-01T13:00Z';
  const [bobs, , dis] = await Promise.all([cracked(bob, 1), cracked(cy, 3), resigned(di)]);
  const places = [await remarks(bob, bobs), await remarks(ann, anns), await remarks(di, dis)];
  expect(places.flat()).toEqual([
    'You’re 1st of 4 so far today.',
    'You’re joint 2nd of 4 so far today.',
    'You’re one of 4 to finish it today.',
  ]);

  await bob.submit('/login', { email: ann.email, password: PASSWORD });
  site.time = '2023-02-02T12:00Z';
  expect(await remarks(ann, bobs)).toEqual([]);
  expect(await remarks(ann, anns)).toEqual(['You’re joint 1st of 3 in this daily.']);
});

test('Next puzzle goes round the unfinished dailies, and ends at a card that adds them up', async () => {
  site.time = '2023-03-01T12:00Z';
  vi.spyOn(site.coach.results, 'begin').mockResolvedValue();
  vi.spyOn(site.coach.results, 'find').mockResolvedValue(null);
  const ann = await site.account();
  const begun = await daily(ann);
  let game = await resigned(ann, 'adagrams');
  expect((await ann.get('/daily')).read('#progress')).toMatch(/^1 of 5 done, for 0 points/);

  const kinds = [];
  while (kinds.length < 4) {
    const [label, next] = await pressMain(ann, game);
    expect(label).toBe('Next puzzle');
    kinds.push((await site.peek(next)).puzzle.kind);
    game = next === begun ? await site.crack(ann, next, 5) : await ann.submit(`${next}/resign`);
  }
  expect(kinds).toEqual(['wheel', 'pirate-ship', 'mastermind', 'hangman']);

  const { id: puzzleId } = (await site.peek(begun)).puzzle;
  await site.db.coachResult.create({ data: { puzzleId, status: 'won', score: 200 } });
  const [, path] = await pressMain(ann, game);
  const card = await ann.get(path);
  // Five guesses score 240, against a par of 280.
  expect(card.read('[data-total]')).toBe('86');
  expect((await ann.get('/leaderboards')).read('.own td.number')).toBe('86');
  expect(card.$('#share').text().split('\n')).toEqual([
    'Parlour, 1 Mar 2023',
    '86/500',
    '🟨🟨🟨🟨⬜ Mastermind 86 ⭐',
    '⬜⬜⬜⬜⬜ Evil Hangman 0',
    '⬜⬜⬜⬜⬜ Adagrams 0',
    '⬜⬜⬜⬜⬜ Wheel of Fortune 0',
    '⬜⬜⬜⬜⬜ Pirate Ship 0',
    '⭐ Beat the coach in 1 game',
    `${site.url}/daily`,
  ]);

  site.time = '2023-03-02T00:01Z';
  const [today, after] = [await ann.get('/daily'), await ann.get(path)];
  expect([today.read('#card'), after.read('[data-total]')]).toEqual(['', '86']);
  expect(after.read('.countdown > :not([hidden])')).toBe('Play the new dailies');
});

test('after midnight, Next puzzle resumes what was begun, and begins nothing', async () => {
  site.time = '2023-04-01T23:59Z';
  const ann = site.visitor();
  const [first, second] = [await daily(ann), await daily(ann, 'wheel')];
  site.time = '2023-04-02T00:01Z';
  expect(await pressMain(ann, await site.crack(ann, first))).toEqual(['Next puzzle', second]);
  await ann.submit(`${second}/resign`);
  expect(await pressMain(ann, first)).toEqual(['More dailies', '/daily']);
});

test.each([
  ['Europe/London', '2023-10-28T23:00Z', 25, '00:00'],
  ['America/Santiago', '2023-09-02T16:00Z', 12, '01:00'],
])('in %s at %s, the next dailies are %i hours off, at %s', async (zone, time, hours, clock) => {
  site.time = time;
  const ann = site.visitor({ 'Time-Zone': zone });
  for (const { kind } of games) await resigned(ann, kind);
  const { $, read } = await ann.get('/daily');
  expect(Number($('[data-countdown]').attr('data-countdown'))).toBe(hours * 3_600_000);
  expect(read('.countdown .without-script')).toBe(`Next dailies at ${clock} (${zone})`);
});
