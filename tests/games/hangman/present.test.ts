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
  ['xy', {}, 'No lives left. The word could have been BANANA.'],
  ['xy', { adversary: 'honest' }, 'No lives left. The word was BANANA.'],
])('after %j with %j the status is "%s"', (letters, config, status) => {
  expect(say(boardOf(after(letters, config)).status)).toBe(status);
});

test('a lost game tells the letters found from the letters missed', () => {
  const { slots } = boardOf(after('nxy'));
  expect(slots.map(({ letter }) => letter).join('')).toBe('BANANA');
  expect(slots.map(({ state }) => state[0]).join('')).toBe('mmfmfm');
});

test('the table shows the family kept and the next three, and totals the rest', () => {
  const list = ['dog', 'fog', 'log', 'bat', 'cat', 'ask', 'tea', 'aha', 'baa'];
  expect(worded(boardOf(onWholeList(list).play('a')).familyRows)).toEqual([
    {
      letter: 'A',
      kept: { pattern: '---', words: '3 words' },
      dropped: [
        { pattern: '-a-', words: '2' },
        { pattern: '--a', words: '1' },
        { pattern: 'a--', words: '1' },
      ],
      rest: 'and 2 in 2 others',
    },
  ]);
});

test('with any lives, every miss draws a stroke and only the last completes the picture', () => {
  for (let lives = 1; lives <= 26; lives++) {
    expect(gallows(lives, 0, false).every(({ state }) => state === 'ahead')).toBe(true);
    for (let misses = 1; misses <= lives; misses++) {
      const states = gallows(lives, misses, true).map(({ state }) => state);
      expect(states).toContain('fresh');
      expect(states.includes('ahead')).toBe(misses < lives);
    }
  }
});

test('a shared result shows hits and misses, and no letter', () => {
  expect(share(after('bxan').view())).toEqual(['🟩⬛🟩🟩🎉']);
  expect(share(after('xby').view())).toEqual(['⬛🟩⬛💀']);
});
