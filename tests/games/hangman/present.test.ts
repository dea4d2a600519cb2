import { balloons } from '../../../src/games/hangman/balloons.ts';
import { gallows } from '../../../src/games/hangman/gallows.ts';
import { share } from '../../../src/games/hangman/present.ts';
import { say, worded } from '../../support/wording.ts';
import { boardOf, onWholeList } from './support.ts';

const after = (letters, config) =>
  onWholeList(['banana'], { lives: 2, curtain: false, ...config }).play(...letters);

test.each([
  ['', {}, 'Guess a letter of the 6-letter word. 2 lives left.'],
  ['b', {}, 'B is in place 1. 2 lives left.'],
  ['a', {}, 'A is in places 2, 4 and 6. 2 lives left.'],
  ['x', {}, 'There is no X. 1 life left.'],
  ['x', { lives: 26 }, 'There is no X. You cannot lose.'],
  ['x', { curtain: true }, 'There is no X. 1 life left. 1 word in play.'],
  ['xban', {}, 'You cornered BANANA with 1 miss.'],
  ['ban', { adversary: 'honest' }, 'You found BANANA without a miss.'],
  ['xy', {}, 'No lives left. The word was BANANA.'],
  ['xy', { adversary: 'honest' }, 'No lives left. The word was BANANA.'],
])('after %j with %j the status is "%s"', (letters, config, status) => {
  expect(say(boardOf(after(letters, config)).status)).toBe(status);
});

test('a word only "could have been" the answer while another still fitted', () => {
  const lost = onWholeList(['cat', 'dog'], { lives: 2, curtain: false }).play('x', 'y');
  expect(say(boardOf(lost).status)).toMatch(/The word could have been (CAT|DOG)\.$/);
});

test('a lost game tells the letters found from the letters missed', () => {
  const { slots } = boardOf(after('nxy'));
  expect(slots.map(({ letter }) => letter).join('')).toBe('BANANA');
  expect(slots.map(({ state }) => state[0]).join('')).toBe('mmfmfm');
});

test('the table shows the family kept and the next three, and totals the rest', () => {
  const family = (text, size) => ({ pattern: { text, path: null }, size, words: [] });
  const list = ['dog', 'fog', 'log', 'bat', 'cat', 'ask', 'tea', 'aha', 'baa'];
  expect(worded(boardOf(onWholeList(list).play('a')).familyRows)).toEqual([
    {
      letter: 'A',
      kept: family('---', '3 words'),
      dropped: [family('-a-', '2'), family('--a', '1'), family('a--', '1')],
      rest: 'and 2 in 2 others',
    },
  ]);
});

test('with any lives, every miss draws a stroke and only the last completes the picture', () => {
  for (let lives = 1; lives <= 26; lives++) {
    expect(gallows(lives, 0, false)).toMatchObject({ drawn: '', fresh: [] });
    for (let misses = 1; misses <= lives; misses++) {
      const { outline, drawn, fresh } = gallows(lives, misses, true);
      expect(fresh).not.toEqual([]);
      expect(drawn + fresh.join('') === outline).toBe(misses === lives);
    }
  }
});

test('with any lives, each has a balloon in plain sight, and a miss pops just one', () => {
  for (let lives = 1; lives <= 30; lives++) {
    const { radius, balloons: all } = balloons(lives, 0, false);
    for (const one of all) {
      expect(Math.min(one.x, 120 - one.x, one.y)).toBeGreaterThanOrEqual(radius);
      const nearest = all.filter(({ x, y }) => Math.hypot(x - one.x, y - one.y) < radius);
      expect(nearest).toEqual([one]);
    }
    for (let misses = 1; misses <= lives; misses++) {
      const states = balloons(lives, misses, true).balloons.map(({ state }) => state);
      const count = (state) => states.filter((each) => each === state).length;
      expect([count('held'), count('popping')]).toEqual([lives - misses, 1]);
    }
  }
});

test('the answer links to its meaning once the game is over, if the pack accepts it', () => {
  expect([boardOf(after('ba')).meaning, boardOf(after('xy')).meaning]).toEqual([
    null,
    '/words/banana',
  ]);
  const won = after('ban');
  expect(boardOf(won).familyRows.at(-1).kept.pattern.path).toBe('/words/banana');
  won.referee.pack.words.accepted.clear();
  expect(boardOf(won).meaning).toBeNull();
});

test('a win that needed more than the usual lives is not celebrated', () => {
  const verdictAfter = (misses) => boardOf(after(`${misses}ban`, { lives: 26 })).verdict;
  // Six letters come with 12 lives.
  expect(verdictAfter('cdefghijklm')).toBeUndefined();
  expect(verdictAfter('cdefghijklmo').celebrated).toBe(false);
});

test('a shared result shows hits and misses, and no letter', () => {
  expect(share(after('bxan').view())).toEqual(['🟩⬛🟩🟩🎉']);
  expect(share(after('xby').view())).toEqual(['⬛🟩⬛❌']);
});
