import { english } from '../../../src/content/english/index.ts';
import { Match } from '../../../src/games/match.ts';
import { computer } from '../../../src/games/wheel/computer.ts';
import { formatMove } from '../../../src/games/wheel/notation.ts';
import { randomFor } from '../../support/random.ts';
import { knowing, staged, wheel } from './staged.ts';

const WORDS = knowing('black block cat hot buns puns garden', {
  rare: 'axolotl',
  grades: { black: 10, block: 10, cat: 10, hot: 10, puns: 10, garden: 10 },
});

/** Every move that a level makes from a position, in many tries. */
function moves(level, position, tried = []) {
  const [view, random] = [{ ...staged(position).view(), tried }, randomFor(level)];
  const made = Array.from({ length: 200 }, () => formatMove(computer(view, level, random, WORDS)));
  return [...new Set(made)].sort();
}

const answers = (...position) => moves(...position).filter((move) => move.startsWith('"'));

test('a word is recognised once enough of it shows, and by Skilled before Amateur', () => {
  const solves = (called) =>
    ['amateur', 'skilled'].filter((level) => answers(level, { phrase: 'GARDEN', called }).length);
  expect(['RN', 'ARDN', 'ARDEN'].map(solves)).toEqual([[], ['skilled'], ['amateur', 'skilled']]);
});

test('a rare word is solved by Expert alone', () => {
  const position = { phrase: 'AXOLOTL', called: 'AOLT' };
  expect(answers('skilled', position)).toEqual([]);
  expect(moves('expert', position)).toEqual(['X']);
});

test('a word in mind suggests its letter, however uncommon', () => {
  expect(moves('skilled', { phrase: 'BLACK AXOLOTL', called: 'BLAC' })).toEqual(['K']);
});

test('a toss-up between two words is settled by a letter, and not by an answer', () => {
  expect(moves('skilled', { phrase: 'BLOCK', called: 'BLCK', money: 250 })).toEqual(['A']);
});

test('the commoner word is a mistake that is made once', () => {
  const position = { phrase: 'HOT BUNS', called: 'HOTUNS' };
  expect(answers('skilled', position)).toEqual(['"HOT PUNS"']);
  expect(answers('skilled', position, ['HOT PUNS'])).toEqual([]);
});

test('a vowel is bought when a word lacks one and there is money', () => {
  const vowels = (position) =>
    moves('amateur', { phrase: 'ZEBRA', ...position }).filter((move) => 'AEIOU'.includes(move));
  expect(vowels({ money: 250 })).toEqual(['E']);
  expect(vowels({ money: 249 })).toEqual([]);
  expect(vowels({ money: 250, called: 'E' })).toEqual([]);
});

test('with no letter within its means, a reader tries each word that fits, and then passes', () => {
  const position = { phrase: 'BLICK', called: 'BCDFGHJKLMNPQRSTVWXYZ' };
  expect(moves('amateur', position, ['BLACK'])).toEqual(['"BLOCK"']);
  expect(moves('amateur', position, ['BLACK', 'BLOCK'])).toEqual(['pass']);
});

test.each(['amateur', 'skilled'])('%s plays a whole game without the phrase bank', (level) => {
  const pack = {
    ...english,
    get phrases() {
      throw new Error('The phrase bank was read');
    },
  };
  const [match, random] = [new Match(wheel, { preset: 'solo' }), randomFor(level)];
  while (!match.outcome && match.log.length < 200) {
    match.play(formatMove(computer(match.view(), level, random, pack)));
  }
  expect(match.outcome[0].result).toBe('won');
});
