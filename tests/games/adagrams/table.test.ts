import { english } from '../../../src/content/english/index.ts';
import { unwrap } from '../../../src/engine/result.ts';
import { board, dealt, game, holding, packOf } from './support.ts';

// Its best everyday word is JAW, for 13.
const HAND = 'WAYJOIIIII';
const LOST = { result: 'lost', score: 0 };

/** Plays `[seat, word]` pairs in the order given. */
function play(match, ...plays) {
  for (const [seat, word] of plays) unwrap(match.attempt(word, seat));
  return match;
}

const toAct = (match) => match.rules.toAct(match.state);

test('everyone is to act at once, and each plays once a round', () => {
  const match = dealt(HAND, { people: 3 });
  expect(toAct(match)).toEqual([0, 1, 2]);
  play(match, [1, 'way']);
  expect(toAct(match)).toEqual([0, 2]);
  expect(match.attempt('joy', 1).ok).toBe(false);
  expect(board(match, 1).status).toBe('You played WAY for 9. Waiting for Ada and Cy.');
});

test('the others’ words and the best words stay hidden until everyone has played', () => {
  const match = play(dealt('OIIIIIYJAW', { people: 3 }), [1, 'way'], [0, 'jo']);
  const seenBy = (seat) => {
    const feedback = match.log.filter((entry) => entry.seat === seat);
    return JSON.stringify([match.view(seat), board(match, seat), feedback]);
  };
  expect(seenBy(0)).not.toMatch(/\b(WAY|JAW|JOY)\b/);
  expect(seenBy(2)).not.toMatch(/\b(WAY|JO|JAW|JOY)\b/);
  play(match, [2, '-']);
  for (const word of ['WAY', 'JO', 'JAW']) expect(seenBy(2)).toContain(`"${word}"`);
});

test.each([
  ['the higher score', 'jo', 'joy', 'Ada took the round with JOY for 13.'],
  ['the shorter of two that tie', 'way', 'jo', 'Ada took the round with JO for 9.'],
  ['the first played of two alike', 'yaw', 'way', 'Bo took the round with YAW for 9.'],
])('a round goes to %s', (_, first, second, sentence) => {
  const match = play(dealt(HAND, { people: 3 }), [1, first], [0, second], [2, '-']);
  expect(board(match, 2).status).toContain(sentence);
});

test('the highest total wins, however many rounds the others took', () => {
  const match = dealt(HAND, { people: 2, rounds: 3 });
  holding(HAND, match).play('joy', 'way');
  holding(HAND, match).play('joy', 'way');
  holding(HAND, match).play('a', 'joy');
  expect(match.outcome).toEqual([
    { result: 'lost', score: 27 },
    { result: 'won', score: 31 },
  ]);
  expect(board(match).status).toContain('Bo won with 31 points.');
});

test.each([
  [2, 9],
  [1, 0],
])('in rules version %i, losing by 13 points to 9 scores %i', (rulesVersion, score) => {
  const match = dealt(HAND, { people: 2, rounds: 1, rulesVersion }).play('way', 'joy');
  expect(match.outcome).toEqual([
    { result: 'lost', score },
    { result: 'won', score: 13 },
  ]);
});

test('only a game of several people has a winner', () => {
  const { classic } = game.rules.presets;
  expect([1, 2].map((people) => game.hasWinner(game.table.seat(classic, people)))).toEqual([
    false,
    true,
  ]);
});

test.each([
  ['way', 'jo', 'JO for 9. The tie went to the shorter word.'],
  ['joy', 'joy', 'JOY for 13. The tie went to the first played.'],
  ['way', 'joy', 'JOY for 13.'],
])('whoever plays %s after %s is told of any tie-break', (own, other, sentence) => {
  const match = play(dealt(HAND, { people: 2 }), [1, other], [0, own]);
  expect(board(match).status).toContain(
    `Bo took the round with ${sentence} <span class="unseen">Round 2`,
  );
});

test('a tie that goes to ten letters says so', () => {
  // Ten tiles can tie with fewer of the same hand only if one is worth nothing.
  const tiles = english.tiles.map((tile) => (tile.letter === 'I' ? { ...tile, points: 0 } : tile));
  const pack = { ...packOf({ common: ['a', 'e', 'i', 'o', 'u'] }), tiles };
  const match = dealt('WAYJOEEEEI', { preset: 'freestyle', people: 2, pack });
  expect(board(match.play('wayjoeeee', 'wayjoeeeei')).status).toContain(
    'The tie went to the word of ten letters.',
  );
});

test('nobody is told that a player who ran out of time resigned', () => {
  const match = dealt(HAND, { people: 3, rounds: 1 }).resign(0).resign(1);
  const seenBy = (seat) => board(match, seat, { timedOut: [0] });
  expect(seenBy(0).status).toBe('You ran out of time. The others play on.');
  expect(seenBy(1).status).toBe('You resigned. The others play on.');
  expect(seenBy(2).people.map(({ stateLabel }) => stateLabel)).toEqual([
    'out of time',
    'resigned',
    'thinking',
  ]);
  match.play('way');
  expect(seenBy(0).status).toMatch(/^You ran out of time. Cy won with 9 points./);
});

test('equal totals share the win', () => {
  const match = dealt(HAND, { people: 3, rounds: 1 }).play('way', 'a', 'jo');
  const won = { result: 'won', score: 9 };
  expect(match.outcome).toEqual([won, { result: 'lost', score: 1 }, won]);
  expect(board(match, 2).status).toContain('You and Ada shared the win with 9 points.');
});

test.each([
  [['way', 'a', 'jo'], 'Ada and Cy shared the win with 9 points.'],
  [['way', 'yaw', 'jo'], 'You, Ada and Cy shared the win with 9 points.'],
  [['-', 'a', '-'], 'You won with 1 point.'],
])('after %j, the second seat is told who won', (words, sentence) => {
  const match = dealt(HAND, { people: 3, rounds: 1 }).play(...words);
  expect(board(match, 1).status).toContain(`. ${sentence}`);
});

test('a round closes when the last seat waited for resigns, and later ones do not wait', () => {
  const match = dealt(HAND, { people: 3 }).play('way', 'jo').resign(2);
  expect(match.view().closed).toHaveLength(1);
  expect(toAct(match)).toEqual([0, 1]);
  expect(board(match, 2).status).toBe('You resigned. The others play on.');
});

test('resigning withdraws a word that is still hidden', () => {
  const match = dealt(HAND, { people: 2 }).play('joy').resign(0).play('way');
  expect(match.view(1).closed[0].plays).toEqual([{ seat: 1, word: 'WAY' }]);
});

test('a leader who resigns loses to whoever plays on', () => {
  const match = dealt(HAND, { people: 2, rounds: 2 }).play('joy', 'way').resign(0).play('-');
  expect(match.outcome).toEqual([LOST, { result: 'won', score: 9 }]);
});

test('when everyone has resigned, nobody wins', () => {
  expect(dealt(HAND, { people: 2 }).resign(1).resign(0).outcome).toEqual([LOST, LOST]);
});
