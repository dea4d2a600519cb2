import { ok, refuse, type Result } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';

/** Reads one letter, in either case. */
export function parseLetter(text: string): Result<string> {
  const typed = tidy(text);
  if (typed === '') return refuse('Guess a letter from A to Z.');
  const stray = /[^a-zA-Z ]/u.exec(typed);
  if (stray) return refuse(`${stray[0]} isn’t in this game. Use the letters A to Z.`);
  return typed.length === 1 ? ok(typed.toLowerCase()) : refuse('Guess one letter at a time.');
}
