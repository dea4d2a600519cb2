import three from './3-digits.ts';
import four from './4-digits.ts';
import five from './5-digits.ts';

/**
 * A Mastermind strategy: the guess to play after each run of clues, for as long as three or more
 * codes fit. A run is spelt with a letter a clue, so the opening is under the empty string.
 */
export type Book = ReadonlyMap<string, string>;

/** The text holds entries such as "bd0145": a run of clues, then its guess. */
function readBook(text: string): Book {
  const entries = text.matchAll(/([a-z]*)(\d+)/g);
  return new Map(Array.from(entries, ([, run = '', guess = '']) => [run, guess]));
}

/** By the number of digits in the code. */
export const books: Readonly<Record<number, Book>> = {
  3: readBook(three),
  4: readBook(four),
  5: readBook(five),
};
