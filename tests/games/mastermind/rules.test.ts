import { Match } from '../../../src/games/match.ts';
import { clueFor, describeClue } from '../../../src/games/mastermind/clue.ts';
import { mastermind } from '../../../src/games/mastermind/index.ts';
import { parseGuess } from '../../../src/games/mastermind/notation.ts';
import { say, worded } from '../../support/wording.ts';
import { withSecret } from './support.ts';

test.each([
  ['0135', '2246', 'All incorrect'],
  ['0135', '0246', '1 correct number and 1 correct location'],
  ['0135', '2211', '1 correct number and 0 correct locations'],
  ['0135', '0156', '3 correct numbers and 2 correct locations'],
  ['1234', '1122', '2 correct numbers and 1 correct location'],
])('secret %s answers %s with "%s"', (secret, guess, words) => {
  expect(say(describeClue(clueFor(secret, guess)))).toBe(words);
});

test.each([
  '0135',
  '0 1 3 5',
  '0,1,3,5',
  '0-1-3-5',
  '0, 1, 3, 5',
  '0–1–3–5',
  '０１３５',
  '\u200b0135',
])('%j is read as 0135', (text) => expect(parseGuess(text)).toEqual({ ok: true, value: '0135' }));

test.each([
  ['', 'Enter a guess, using the digits 0 to 7.'],
  ['012', 'That is 3 digits. The code has 4.'],
  ['01234', 'That is 5 digits. The code has 4.'],
  ['abcd', 'a isn’t in this game. Use the digits 0 to 7.'],
  ['0183', '8 isn’t in this game. Use the digits 0 to 7.'],
])('%j is refused at no cost', (text, reason) => {
  const match = withSecret('0135');
  expect(worded(match.attempt(text))).toEqual({ ok: false, reason });
  expect(match.view().rows).toEqual([]);
});

test.each([
  ['easy', '012', 1, 300],
  ['medium', '0123', 4, 280],
  ['medium', '0123', 10, 40],
  ['hard', '01234', 6, 250],
  ['zen', '01234', 100, 50],
])('%s: cracking %s on guess %i scores %i', (preset, secret, guesses, score) => {
  const misses = Array(guesses - 1).fill('7'.repeat(secret.length));
  const { outcome } = withSecret(secret, preset).play(...misses, secret);
  expect(outcome).toEqual([{ result: 'won', score, guesses }]);
});

test('the tenth miss loses, and only then is the secret shown', () => {
  const match = withSecret('0135').play(...Array(9).fill('7777'));
  expect(match.view().end).toBeNull();
  match.play('7777');
  expect(match.outcome).toEqual([{ result: 'lost', score: 0 }]);
  expect(match.view().end.secret).toBe('0135');
});

test('secrets use every digit from 0 to 7, and may repeat one', () => {
  const secrets = Array.from(
    { length: 100 },
    (_, seed) => new Match(mastermind, { seed: String(seed) }).state.secret,
  );
  expect([...new Set(secrets.join(''))].sort().join('')).toBe('01234567');
  expect(secrets.some((secret) => new Set(secret).size < 4)).toBe(true);
});
