import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';
import type { Code } from './clue.ts';

/** Reads "0135", and the same with spaces, commas or dashes between the digits. */
export function parseGuess(text: string): Result<Code> {
  const guess = tidy(text).replace(/[\s,、،\p{Pd}]/gu, '');
  if (guess === '') return refuse(msg('Enter a guess, using the digits 0 to 7.'));
  const stray = /[^0-7]/u.exec(guess)?.[0];
  if (stray) return refuse(msg('{stray} isn’t in this game. Use the digits 0 to 7.', { stray }));
  return ok(guess);
}
