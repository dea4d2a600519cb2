import type { Alphabet } from '../../engine/alphabet.ts';
import { msg } from '../../engine/message.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';

export type Move =
  | { type: 'spin' }
  | { type: 'pass' }
  | { type: 'letter'; letter: string }
  | { type: 'solve'; text: string };

const LONGEST_ANSWER = 100;

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Record<string, string> = { Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D' };

/** Capitals with only the alphabet's accents, and only the punctuation that makes them readable. */
function fold(text: string, alphabet: Alphabet): string {
  const folded = text
    .normalize('NFKD')
    .toUpperCase()
    // Only what has an accent: a review folds every guess at every move, and most have none.
    .replace(/\P{M}?\p{M}+/gu, (accented) => alphabet.withoutAccents(accented))
    .replace(/[ÆŒØŁĐ]/g, (letter) => (alphabet.has(letter) ? letter : (PLAIN[letter] ?? letter)))
    .replace(/['‘`ʼʻʹ]/g, '’')
    .replace(/[^\p{L}\p{N}’&]+/gu, ' ');
  return tidy(folded);
}

function parseLetter(text: string, alphabet: Alphabet): Result<Move> {
  const letter = fold(text, alphabet);
  if (alphabet.has(letter)) return ok({ type: 'letter', letter });
  const { letters } = alphabet;
  const [first, last] = [at(letters, 0), at(letters, letters.length - 1)];
  return refuse(
    msg('{text} isn’t a letter in this game. Call one from {first} to {last}.', {
      text,
      first,
      last,
    }),
  );
}

export function parseMove(typed: string, alphabet: Alphabet): Result<Move> {
  const text = tidy(typed);
  const command = text.toLowerCase();
  if (command === 'spin' || command === 'pass') return ok({ type: command });
  if (text === '') return refuse(msg('Enter a letter, the whole phrase, “spin” or “pass”.'));
  if ([...text].length === 1) return parseLetter(text, alphabet);

  const folded = fold(text, alphabet);
  if (!/[\p{L}\p{N}]/u.test(folded)) {
    return refuse(msg('That has no letters in it. Call one letter, or type the whole phrase.'));
  }
  return folded.length > LONGEST_ANSWER
    ? refuse(
        msg('That is longer than any phrase. Keep it to {most, plural, other {# characters}}.', {
          most: LONGEST_ANSWER,
        }),
      )
    : ok({ type: 'solve', text: folded });
}

export function formatMove(move: Move): string {
  if (move.type === 'letter') return move.letter;
  // Without its quotes, the answer "e." would read back as a letter, and "exit!" would resign.
  return move.type === 'solve' ? `"${move.text}"` : move.type;
}

/** The move that offers a phrase as the answer. */
export function answer(phrase: string, alphabet: Alphabet): Move {
  return { type: 'solve', text: fold(phrase, alphabet) };
}

/** An ampersand may be read as "and", or not read at all. */
export function ampersandForms(text: string): string[] {
  return ['AND', ''].map((ampersand) => text.replaceAll('&', ampersand));
}

/** What an answer is compared by: its letters and digits alone, in each of those forms. */
export function answerForms(text: string, alphabet: Alphabet): string[] {
  return ampersandForms(fold(text, alphabet).replace(/[ ’]/g, ''));
}

export function solves(text: string, phrase: string, alphabet: Alphabet): boolean {
  const forms = answerForms(phrase, alphabet);
  return answerForms(text, alphabet).some((form, index) => form === forms[index]);
}
