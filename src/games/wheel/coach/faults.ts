import type { Alphabet } from '../../../engine/alphabet.ts';
import { msg, type Message } from '../../../engine/message.ts';
import { at } from '../../../engine/result.ts';
import { allForms, bare, solvesStrictly } from '../answers.ts';
import { BLANK, isCalled } from '../letters.ts';
import type { View } from '../state.ts';

function wrongLength(text: string, pattern: string): Message {
  const [answer, board] = [bare(text), bare(pattern)];
  const [length, room] = [[...answer].length, board.length];
  return /\p{N}/u.test(answer + board)
    ? msg(
        'Counting letters and digits, your answer had {length, number}, and the board had room for {room, number}.',
        { length, room },
      )
    : msg(
        'Your answer had {length, plural, one {# letter} other {# letters}}, and the board had room for {room, number}.',
        { length, room },
      );
}

function wrongTile(
  answer: string[],
  board: string,
  { calls }: View,
  alphabet: Alphabet,
): Message | null {
  for (const [index, given] of answer.entries()) {
    const tile = board.charAt(index);
    if (tile !== BLANK) {
      if (tile !== given)
        return msg('Your answer had {given} where {tile} showed.', { given, tile });
    } else if (!alphabet.has(given)) {
      return msg('{given} isn’t a letter in this game, so it couldn’t be under a blank.', {
        given,
      });
    } else if (isCalled(given, calls)) {
      return msg('{given} had been called, so it couldn’t be under a blank.', { given });
    }
  }
  return null;
}

/** What on the board ruled an answer out, if anything did. */
export function faultIn(text: string, view: View, alphabet: Alphabet): Message | null {
  if (view.tried.some((earlier) => solvesStrictly(text, earlier, alphabet))) {
    return msg('That answer had already been tried.');
  }
  const boards = allForms(view.pattern);
  const faults = allForms(text).flatMap((form, index) => {
    const [answer, board] = [[...form], at(boards, index)];
    return answer.length === board.length ? [wrongTile(answer, board, view, alphabet)] : [];
  });
  if (faults.length === 0) return wrongLength(text, view.pattern);
  return faults.includes(null) ? null : at(faults, 0);
}
