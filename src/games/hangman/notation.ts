import { msg } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import { ofAnotherScript, tidy } from '../../engine/text.ts';

/** Reads one letter of the pack's alphabet, in either case. */
export function parseLetter(text: string, { alphabet }: Pack): Result<string> {
  const typed = tidy(text);
  const first = at(alphabet.letters, 0);
  const last = at(alphabet.letters, alphabet.letters.length - 1);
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
