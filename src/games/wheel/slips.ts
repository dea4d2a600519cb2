import { msg, type Message } from '../../engine/message.ts';
import { allForms, bare } from './answers.ts';

/** Room for a mistyped command, such as "spinn", or a guess at one, such as "call t". */
const LONGEST_SLIP = 6;

/**
 * Why a text cannot have been meant as the answer, if it cannot. It is given the board and never the
 * phrase, so that a refusal tells nothing new.
 */
export function slipIn(text: string, pattern: string): Message | null {
  const room = bare(pattern).length;
  const [, letter] = /^(\p{L})\1+$/u.exec(text) ?? [];
  if (letter && text.length !== room) {
    return msg('That looks like a repeated key. To call {letter}, type it once.', { letter });
  }
  const length = Math.max(...allForms(text).map((form) => form.length));
  if (length >= room || length > Math.max(LONGEST_SLIP, room / 2)) return null;
  return msg(
    '“{text}” is too short to be this phrase, so it is still your turn. Enter one letter, the whole phrase or “pass”.',
    { text },
  );
}
