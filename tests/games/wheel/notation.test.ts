import fc from 'fast-check';
import { english } from '../../../src/content/english/index.ts';
import { formatMove, parseMove } from '../../../src/games/wheel/notation.ts';
import { worded } from '../../support/wording.ts';
import { staged } from './staged.ts';

const parse = (text) => parseMove(text, english.alphabet);
const wins = (phrase, typed) => staged({ phrase }).play(typed).outcome?.[0].result === 'won';

test.each([
  ['IT’S A SMALL WORLD', "it's a small world"],
  ['IT’S A SMALL WORLD', 'It’s a small world!'],
  ['IT’S A SMALL WORLD', 'it‘s a small world'],
  ['IT’S A SMALL WORLD', 'itʼs a small world'],
  ['IT’S A SMALL WORLD', 'it´s a small world'],
  ['IT’S A SMALL WORLD', 'its a small world'],
  ['IT’S A SMALL WORLD', ' itsasmall   world '],
  ['SALT & PEPPER', 'salt and pepper'],
  ['SALT & PEPPER', 'salt&pepper'],
  ['SALT & PEPPER', 'salt pepper'],
  ['HIDE AND SEEK', 'hide & seek'],
  ['CREME BRULEE', 'crème brûlée'],
  ['CAESAR SALAD', 'Cæsar salad'],
  ['20,000 LEAGUES', '２００００ leagues'],
  ['MERRY-GO-ROUND', 'merry go round'],
])('%s is solved by %j', (phrase, typed) => expect(wins(phrase, typed)).toBe(true));

test.each([
  ['HIDE AND SEEK', 'hide seek'],
  ['20 QUESTIONS', '21 questions'],
  ['20 QUESTIONS', 'questions'],
  ['POLAR BEAR', 'polar bears'],
])('%s is not solved by %j', (phrase, typed) => expect(wins(phrase, typed)).toBe(false));

test('every phrase in the bank is solved by typing it', () => {
  const texts = english.phrases.map(({ text }) => text);
  expect(texts.filter((text) => !wins(text, text.toLowerCase()))).toEqual([]);
});

test.each(['e', ' E ', 'ｅ', 'é', 'e\u0301'])('%j calls the letter E', (text) => {
  expect(parse(text).value).toEqual({ type: 'letter', letter: 'E' });
});

test.each([
  ['', 'Enter a letter, the whole phrase, “spin” or “pass”.'],
  ['7', '7 isn’t a letter in this game. Call one from A to Z.'],
  ['ß', 'ß isn’t a letter in this game. Call one from A to Z.'],
  ['?!', 'That has no letters in it. Call one letter, or type the whole phrase.'],
  ['ab'.repeat(51), 'That is longer than any phrase. Keep it to 100 characters.'],
])('%j is refused', (text, reason) => expect(worded(parse(text))).toEqual({ ok: false, reason }));

test.each(['e.', 'spin!', '"pass"', 'exit.', '(resign)'])(
  'the wrong answer %j is still a wrong answer when its log is read back',
  (text) => {
    const stored = staged().play(text).log[0].move;
    expect(staged().play(stored).log[0].feedback).toMatchObject({ type: 'solve', right: false });
  },
);

test('any text that is a move reads back as the same move', () => {
  const odd = fc.constantFrom(...'aeßŉǰΐᾳİıﬁ가ᄀ’ʼ´"& .\u0301\u200b');
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: odd }));
  const property = fc.property(text, (typed) => {
    const move = parse(typed);
    fc.pre(move.ok);
    expect(parse(formatMove(move.value))).toEqual(move);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
