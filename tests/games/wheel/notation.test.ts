import fc from 'fast-check';
import { english } from '../../../src/content/english/index.ts';
import { Match } from '../../../src/games/match.ts';
import { formatMove, parseMove } from '../../../src/games/wheel/notation.ts';
import { say, worded } from '../../support/wording.ts';
import { staged, wheel } from './staged.ts';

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
  ['ROCK ’N’ ROLL', 'rock and roll'],
  ['ROCK ’N’ ROLL', 'rock & roll'],
  ['ROCK ’N’ ROLL', 'rockandroll'],
  ['ROCK ’N’ ROLL', 'rock n roll'],
  ['HIDE AND SEEK', "hide'n'seek"],
  ['HIDE AND SEEK', 'hide-n-seek'],
  ['LOCK & KEY', 'locknkey'],
  ['CREME BRULEE', 'crème brûlée'],
  ['CAESAR SALAD', 'Cæsar salad'],
  ['20,000 LEAGUES', '２００００ leagues'],
  ['MERRY-GO-ROUND', 'merry go round'],
])('%s is solved by %j', (phrase, typed) => expect(wins(phrase, typed)).toBe(true));

test.each([
  ['HIDE AND SEEK', 'hide seek'],
  ['ROCK ’N’ ROLL', 'rock roll'],
  ['SANDY BEACH', 'sny beach'],
  ['20 QUESTIONS', '21 questions'],
  ['20 QUESTIONS', 'questions'],
  ['POLAR BEAR', 'polar bears'],
])('%s is not solved by %j', (phrase, typed) => expect(wins(phrase, typed)).toBe(false));

test('every phrase in the bank is solved by typing it', () => {
  const texts = english.phrases.map(({ text }) => text);
  expect(texts.filter((text) => !wins(text, text.toLowerCase()))).toEqual([]);
});

test.each(['e', ' E ', 'ｅ', 'é', 'e\u0301', 'e.', "'e", '(e)', 'e ?'])(
  '%j calls the letter E',
  (text) => {
    expect(parse(text).value).toEqual({ type: 'letter', letter: 'E' });
  },
);

test.each([
  ['', 'Enter a letter, the whole phrase, “spin” or “pass”.'],
  ['7', '7 isn’t a letter in this game. Call one from A to Z.'],
  ['ß', 'ß isn’t a letter in this game. Call one from A to Z.'],
  ['7.', '7 isn’t a letter in this game. Call one from A to Z.'],
  ['Exit.', 'To resign, type “exit” and nothing else.'],
  ...['ы', 'ызшт', 'λ', 'ب', 'が'].map((text) => [
    text,
    `“${text[0]}” is from another alphabet. Switch your keyboard to a layout with the letters A to Z.`,
  ]),
  ['?!', 'That has no letters in it. Call one letter, or type the whole phrase.'],
  ['ab'.repeat(51), 'That is longer than any phrase. Keep it to 100 characters.'],
])('%j is refused', (text, reason) => expect(worded(parse(text))).toEqual({ ok: false, reason }));

test.each(['"e"', '"rr"', '"spin"', '"pass"', '"exit"', '"ы"'])(
  '%j is an answer because of its quotes, and still one when its log is read back',
  (text) => {
    const stored = staged().play(text).log[0].move;
    expect(staged().play(stored).log[0].feedback).toMatchObject({ type: 'solve', right: false });
  },
);

test.each([
  ['spin.', 'spin'],
  ['Pass!', 'pass'],
])('%j is the command %s', (text, type) => expect(parse(text).value).toEqual({ type }));

test.each([
  ['rr', 'That looks like a repeated key. To call R, type it once.'],
  ['r'.repeat(20), 'That looks like a repeated key. To call R, type it once.'],
  ['rt', '“RT” is too short to be this phrase'],
  ['psas', '“PSAS” is too short'],
  ['call t', '“CALL T” is too short'],
  ['waffles', '“WAFFLES” is too short'],
])('%j is refused at no cost, in the same words whatever the board hides', (text, words) => {
  const [one, other] = ['BELGIAN WAFFLES', 'WAFFLES GALORES'].map((phrase) => staged({ phrase }));
  expect(say(one.attempt(text).reason)).toContain(words);
  expect(other.attempt(text)).toEqual(one.attempt(text));
  expect(one.view()).toMatchObject({ turn: 0, tried: [] });
});

test.each(['OX', 'ZZ'])('an answer as short as %s is taken if the board is as short', (phrase) => {
  expect(wins(phrase, phrase)).toBe(true);
});

test.each([
  [1, false],
  [2, true],
])('under rules version %i, "rock and roll" is right: %s', (rulesVersion, right) => {
  const match = new Match(wheel, { preset: 'solo', rulesVersion });
  match.state = staged({ phrase: 'ROCK ’N’ ROLL', humans: 1 }).state;
  expect(match.play('"ROCK AND ROLL"').log[0].feedback.right).toBe(right);
});

test('any text that is a move reads back as the same move', () => {
  const odd = fc.constantFrom(...'aeßŉǰΐᾳİıﬁ가ᄀ’ʼ´"& .\u0301\u200b');
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: odd }));
  const property = fc.property(text, (typed) => {
    const move = parse(typed);
    fc.pre(move.ok);
    const stored = move.value.type === 'solve' ? { ...move.value, quoted: true } : move.value;
    expect(parse(formatMove(move.value)).value).toEqual(stored);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
