import type { Book } from './books/index.ts';
import { encode, type Encoded, type Space } from './space.ts';
import { symmetries, transform } from './symmetry.ts';

/** How a book spells a clue. */
export function letterOf(clue: number): string {
  return String.fromCharCode('a'.charCodeAt(0) + clue);
}

/**
 * The book's next guess, if the guesses so far are the book's but for the order of the places and
 * the names of the digits. So a player who opens with 4567 is in the book that opens with 0123.
 */
export function bookGuess(
  space: Space,
  book: Book,
  played: readonly Encoded[],
  clues: readonly number[],
): Encoded | null {
  const run = clues.map(letterOf).join('');
  const line: Encoded[] = [];
  for (let length = 0; length <= run.length; length++) {
    const guess = book.get(run.slice(0, length));
    if (guess === undefined) return null;
    line.push(encode(guess));
  }
  const next = line.pop()!;
  const [symmetry] = symmetries(space, line, played);
  return symmetry ? transform(space, symmetry, next) : null;
}
