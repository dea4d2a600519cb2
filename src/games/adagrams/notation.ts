import { msg } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';

/** A word in capitals, or `null` to skip the round. */
export type Move = string | null;

/** Not "pass" or "skip": a hand may well make either. */
const SKIP = '-';

const LATIN = /\p{Script=Latin}/u;
/** A letter or a vowel sign that belongs to one script, as an accent does not. */
const OF_A_SCRIPT = /(?![\p{Script=Common}\p{Script=Inherited}])[\p{L}\p{M}]/u;

/** Reads a word, with any spaces between its letters. An accent counts only if it makes a letter. */
export function parseMove(text: string, { alphabet }: Pack): Result<Move> {
  const { letters } = alphabet;
  const [first, last] = [at(letters, 0), at(letters, letters.length - 1)];
  // Said apart from other strays, because a Cyrillic or Greek letter can look just like a tile's.
  const foreign = [...tidy(text)].find(
    (character) => OF_A_SCRIPT.test(character) && LATIN.test(character) !== LATIN.test(first),
  );
  if (foreign) {
    return refuse(
      msg(
        '“{foreign}” is from another alphabet. Switch your keyboard to the letters {first} to {last}, or tap the tiles.',
        { foreign, first, last },
      ),
    );
  }

  const typed = alphabet.withoutAccents(tidy(text)).replace(/\s/g, '');
  if (typed === '') return refuse(msg('Make a word from your tiles, or skip the round.'));
  if (/^[\p{Pd}−]$/u.test(typed)) return ok(null);
  const stray = [...typed].find((character) => !alphabet.has(character));
  if (stray === undefined) return ok(typed.toUpperCase());
  return refuse(
    msg('{stray} isn’t on any tile. Use the letters {first} to {last}.', { stray, first, last }),
  );
}

export function formatMove(move: Move): string {
  return move ?? SKIP;
}
