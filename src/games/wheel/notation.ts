import { ok, refuse, type Result } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';

export type Move =
  | { type: 'spin' }
  | { type: 'pass' }
  | { type: 'letter'; letter: string }
  | { type: 'solve'; text: string };

const LONGEST_ANSWER = 100;

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Record<string, string> = { Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D' };

/** Capitals without accents, keeping only the punctuation that makes an answer readable. */
function fold(text: string): string {
  const folded = text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/\p{M}/gu, '')
    .replace(/[ÆŒØŁĐ]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/['‘`ʼʻʹ]/g, '’')
    .replace(/[^\p{L}\p{N}’&]+/gu, ' ');
  return tidy(folded);
}

export function parseMove(typed: string): Result<Move> {
  const text = tidy(typed);
  const command = text.toLowerCase();
  if (command === 'spin' || command === 'pass') return ok({ type: command });
  if (text === '') return refuse('Enter a letter, the whole phrase, “spin” or “pass”.');

  const folded = fold(text);
  if ([...text].length === 1) {
    return /^[A-Z]$/.test(folded)
      ? ok({ type: 'letter', letter: folded })
      : refuse(`${text} isn’t a letter in this game. Call one from A to Z.`);
  }
  if (!/[\p{L}\p{N}]/u.test(folded)) {
    return refuse('That has no letters in it. Call one letter, or type the whole phrase.');
  }
  return folded.length > LONGEST_ANSWER
    ? refuse(`That is longer than any phrase. Keep it to ${LONGEST_ANSWER} characters.`)
    : ok({ type: 'solve', text: folded });
}

export function formatMove(move: Move): string {
  if (move.type === 'letter') return move.letter;
  // Without its quotes, the answer "e." would read back as a letter, and "exit!" would resign.
  return move.type === 'solve' ? `"${move.text}"` : move.type;
}

/** The move that offers a phrase as the answer. */
export function answer(phrase: string): Move {
  return { type: 'solve', text: fold(phrase) };
}

/** Letters and digits alone, in two forms: with an ampersand read as "and", and not read at all. */
export function bare(text: string): string[] {
  const joined = fold(text).replace(/[ ’]/g, '');
  return ['AND', ''].map((ampersand) => joined.replaceAll('&', ampersand));
}

export function solves(text: string, phrase: string): boolean {
  const forms = bare(phrase);
  return bare(text).some((form, index) => form === forms[index]);
}
