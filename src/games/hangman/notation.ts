import { msg } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { ofAnotherScript, tidy } from '../../engine/text.ts';

/** Reads one letter of the pack's alphabet, in either case. */
export function parseLetter(text: string, { alphabet }: Pack): Result<string> {
  const typed = tidy(text);
  const { first, last } = alphabet.range;
  if (typed === '') return refuse(msg('Guess a letter from {first} to {last}.', { first, last }));
  const stray = [...typed].find((char) => char !== ' ' && !alphabet.has(char));
  if (stray && ofAnotherScript(stray, first)) {
    return refuse(
      msg(
        '{stray} is from another alphabet. Switch your keyboard to one with the letters {first} to {last}.',
        { stray, first, last },
      ),
    );
  }
  if (stray) {
    return refuse(
      msg('{stray} isn’t in this game. Use the letters {first} to {last}.', { stray, first, last }),
    );
  }
  return typed.length === 1 ? ok(typed.toLowerCase()) : refuse(msg('Guess one letter at a time.'));
}

/** Accents need no keys of their own, so é is read as E, and ß as S. */
export function parseAccentedLetter(text: string, pack: Pack): Result<string> {
  const typed = tidy(text);
  const letters = [...new Set(pack.alphabet.spell(typed))];
  if ([...typed].length > 1) return parseLetter(pack.alphabet.spell(typed), pack);
  if (!letters.every((letter) => pack.alphabet.has(letter))) return parseLetter(typed, pack);
  return letters.length > 1
    ? refuse(msg('{typed} is played as {letters}. Guess one at a time.', { typed, letters }))
    : parseLetter(letters.join(''), pack);
}
