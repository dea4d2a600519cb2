// How an answer is compared with a phrase.
import type { Alphabet } from '../../engine/alphabet.ts';
import { tidy } from '../../engine/text.ts';

export type Comparison = (text: string, phrase: string, alphabet: Alphabet) => boolean;

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Record<string, string> = { Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D' };

/** "And" in any of its spellings, in folded text. */
const AND = /&|[ ’](AND|N)[ ’]/g;

/** Capitals with only the alphabet's accents, and only the punctuation that makes them readable. */
export function fold(text: string, alphabet: Alphabet): string {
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

/** The letters, digits and blanks alone. */
export function bare(text: string): string {
  return text.replace(/[^\p{L}\p{N}_]/gu, '');
}

/** An ampersand may be read as "and", or not read at all. */
export function strictForms(text: string): string[] {
  return ['AND', ''].map((ampersand) => bare(text.replaceAll('&', ampersand)));
}

/** Those forms of folded text or of a board, then with each "and" spelt one way, then the other. */
export function allForms(text: string): string[] {
  return [...strictForms(text), ...['AND', 'N'].map((and) => bare(text.replace(AND, and)))];
}

function comparing(formsOf: (text: string) => string[]): Comparison {
  return (text, phrase, alphabet) => {
    const forms = formsOf(alphabet.withStandIns(fold(phrase, alphabet)));
    return formsOf(alphabet.withStandIns(fold(text, alphabet))).some(
      (form, index) => form === forms[index],
    );
  };
}

export const solves = comparing(allForms);

/** Here ’n’ is only the letter N. What matches so is the same answer in every version of the rules. */
export const solvesStrictly = comparing(strictForms);
