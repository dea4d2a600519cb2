import { hasAccents } from '../../engine/accents.ts';
import { msg } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { ofAnotherScript, tidy } from '../../engine/text.ts';

/** A word in capitals, or `null` to skip the round. */
export type Move = string | null;

/** Not "pass" or "skip": a hand may well make either. */
export const SKIP = '-';

/** Reads a word, with any spaces between its letters. An accent counts only if it makes a letter. */
export function parseMove(text: string, pack: Pack): Result<Move> {
  const { alphabet } = pack;
  const { first, last } = alphabet.range;
  const foreign = ofAnotherScript(tidy(text), first);
  if (foreign) {
    return refuse(
      msg(
        '“{foreign}” is from another alphabet. Switch your keyboard to the letters {first} to {last}, or tap the tiles.',
        { foreign, first, last },
      ),
    );
  }

  // Where words have ß or Œ, each is two tiles.
  const plain = hasAccents(pack) ? alphabet.spell(tidy(text)) : alphabet.withoutAccents(tidy(text));
  const typed = plain.replace(/\s/g, '');
  if (typed === '') return refuse(msg('Make a word from your tiles, or skip this hand.'));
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
