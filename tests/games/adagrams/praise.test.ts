import { board, dealt, holding, packOf } from './support.ts';

// JAW and JOY score 13, and are the best everyday words. JOEY, for 14, is rarer.
const HAND = 'WAYJOIIIIE';
const pack = packOf({ common: ['a', 'i', 'jaw', 'jo', 'joe', 'joy', 'way'], rare: ['joey'] });

/** Plays a round of this hand for each word, or list of everyone's words. */
function played(rounds, setup = {}) {
  const match = dealt(HAND, { pack, rounds: rounds.length, ...setup });
  for (const words of rounds) holding(HAND, match).play(...[words].flat());
  return match;
}

test.each([
  [['jaw', 'joy'], 100, 'Full marks!', true],
  [['jaw', 'joy', 'joe'], 92, 'Superb!', true],
  [['joey', 'joey', 'joey', 'joe'], 94, 'Superb!', true],
  [['jaw', 'jaw', 'jaw', '-'], 75, 'Well played!', true],
  [['way'], 69, 'Some good finds', false],
  [['a'], 8, 'Room to grow', false],
  [['-', '-'], 0, 'Every round skipped', false],
])('alone, %j takes %i%% and is headed “%s”', (words, percent, heading, celebrated) => {
  expect(board(played(words))).toMatchObject({
    progress: `${percent}% of the points on offer`,
    verdict: { heading, celebrated },
  });
});

test('hints earn no praise', () => {
  const { verdict } = board(played(['jaw']), 0, { assisted: true });
  expect(verdict).toEqual({ heading: 'Finished with hints', celebrated: false });
});

test.each([
  ['jaw', 'Only a rare word scores more!'],
  ['joey', 'No everyday word beats it!'],
])('beside a rare JOEY, %s is told “%s”', (word, praise) => {
  expect(board(played([word])).status).toContain(praise);
});

test('freestyle is measured against all ten tiles, and not against words', () => {
  const { status, rows, verdict } = board(played(['joey'], { preset: 'freestyle' }));
  expect(status).toContain('You played JOEY for 14. All ten tiles were worth 31.');
  expect([rows[0].best.praise, verdict.heading]).toEqual([null, 'Room to grow']);
  expect(board(played([HAND], { preset: 'freestyle' })).verdict.heading).toBe('Full marks!');
});

test.each([
  [['jaw', 'a'], 'You won!', true],
  [['way', 'jo'], 'A shared win', true],
  [['a', '-'], 'You won', false],
  [['a', 'i'], 'A shared win', false],
])('at a table, %j is headed “%s”', (words, heading, celebrated) => {
  expect(board(played([words], { people: 2 })).verdict).toEqual({ heading, celebrated });
});

test('a table of skips names no winner, though the rules share the win', () => {
  const match = played([['-', '-']], { people: 2 });
  const { status, people, verdict } = board(match);
  expect(match.outcome.map(({ result }) => result)).toEqual(['won', 'won']);
  expect(verdict).toEqual({ heading: 'Nobody wins', celebrated: false });
  expect(status).toMatch(/Nobody finished with any points\.$/);
  expect(people.map(({ state }) => state)).toEqual(['finished', 'finished']);
});

test('a loser and a player who resigns get no grade', () => {
  expect(board(played([['joe', 'jaw']], { people: 2 })).verdict).toBeUndefined();
  expect(board(dealt(HAND, { pack }).play('jaw').resign()).verdict).toBeUndefined();
});
