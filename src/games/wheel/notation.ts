import type { Alphabet } from '../../engine/alphabet.ts';
import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';
import { bare, fold } from './answers.ts';

export type Move =
  | { type: 'spin' }
  | { type: 'pass' }
  | { type: 'letter'; letter: string }
  /** An answer in quotes, as every log has it, is never taken for a slip of the fingers. */
  | { type: 'solve'; text: string; quoted: boolean };

export const RESIGN_COMMAND = 'exit';

const LONGEST_ANSWER = 100;

function parseLetter(text: string, alphabet: Alphabet): Result<Move> {
  const letter = fold(text, alphabet);
  if (alphabet.has(letter)) return ok({ type: 'letter', letter });
  const { first, last } = alphabet.range;
  return refuse(
    msg('{text} isn’t a letter in this game. Call one from {first} to {last}.', {
      text,
      first,
      last,
    }),
  );
}

function parseAnswer(text: string, quoted: boolean, alphabet: Alphabet): Result<Move> {
  const folded = fold(text, alphabet);
  if (bare(folded) === '') {
    return refuse(msg('That has no letters in it. Call one letter, or type the whole phrase.'));
  }
  return folded.length > LONGEST_ANSWER
    ? refuse(
        msg('That is longer than any phrase. Keep it to {most, plural, other {# characters}}.', {
          most: LONGEST_ANSWER,
        }),
      )
    : ok({ type: 'solve', text: folded, quoted });
}

/** The first letter typed that is of another alphabet, whatever its accents. */
function foreignLetterIn(text: string, alphabet: Alphabet): string | undefined {
  const isForeign = (char: string): boolean => /\p{L}/u.test(char) && !alphabet.has(char);
  return [...text].find((char) => [...fold(char, alphabet)].some(isForeign));
}

export function parseMove(typed: string, alphabet: Alphabet): Result<Move> {
  const text = tidy(typed);
  if (text === '') return refuse(msg('Enter a letter, the whole phrase, “spin” or “pass”.'));
  if (/^".*"$/.test(text)) return parseAnswer(text, true, alphabet);

  const foreign = foreignLetterIn(text, alphabet);
  if (foreign) {
    const { first, last } = alphabet.range;
    return refuse(
      msg(
        '“{foreign}” is from another alphabet. Switch your keyboard to a layout with the letters {first} to {last}.',
        { foreign, first, last },
      ),
    );
  }
  if ([...text].length === 1) return parseLetter(text, alphabet);

  // Stray punctuation does not turn a letter or a command into an answer.
  const meant = bare(fold(text, alphabet));
  if (meant.length === 1) return parseLetter(meant, alphabet);
  const command = meant.toLowerCase();
  if (command === 'spin' || command === 'pass') return ok({ type: command });
  if (command === RESIGN_COMMAND) return refuse(msg('To resign, type “exit” and nothing else.'));
  return parseAnswer(text, false, alphabet);
}

export function formatMove(move: Move): string {
  if (move.type === 'letter') return move.letter;
  return move.type === 'solve' ? `"${move.text}"` : move.type;
}

/** The move that offers a phrase as the answer. */
export function answer(phrase: string, alphabet: Alphabet): Move {
  return { type: 'solve', text: fold(phrase, alphabet), quoted: true };
}
