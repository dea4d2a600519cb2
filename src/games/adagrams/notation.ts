import { ok, refuse, type Result } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';

/** A word in capitals, or `null` to skip the round. */
export type Move = string | null;

/** Not "pass" or "skip": a hand may well make either. */
const SKIP = '-';

/** Reads a word, with or without its accents and with any spaces between its letters. */
export function parseMove(text: string): Result<Move> {
  const typed = tidy(text)
    .normalize('NFD')
    .replace(/[\s\p{M}]/gu, '');
  if (typed === '') return refuse('Make a word from your tiles, or skip the round.');
  if (/^[\p{Pd}−]$/u.test(typed)) return ok(null);
  const stray = /[^A-Za-z]/u.exec(typed);
  return stray
    ? refuse(`${stray[0]} isn’t on any tile. Use the letters A to Z.`)
    : ok(typed.toUpperCase());
}

export function formatMove(move: Move): string {
  return move ?? SKIP;
}
