import { msg } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';

/** A word in capitals, or `null` to skip the round. */
export type Move = string | null;

/** Not "pass" or "skip": a hand may well make either. */
const SKIP = '-';

/** Reads a word, with any spaces between its letters. An accent counts only if it makes a letter. */
export function parseMove(text: string, { alphabet }: Pack): Result<Move> {
  const typed = alphabet.withoutAccents(tidy(text)).replace(/\s/g, '');
  if (typed === '') return refuse(msg('Make a word from your tiles, or skip the round.'));
  if (/^[\p{Pd}−]$/u.test(typed)) return ok(null);
  const stray = [...typed].find((character) => !alphabet.has(character));
  if (stray === undefined) return ok(typed.toUpperCase());
  const { letters } = alphabet;
  return refuse(
    msg('{stray} isn’t on any tile. Use the letters {first} to {last}.', {
      stray,
      first: at(letters, 0),
      last: at(letters, letters.length - 1),
    }),
  );
}

export function formatMove(move: Move): string {
  return move ?? SKIP;
}
