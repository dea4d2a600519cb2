import { renameSync, writeFileSync } from 'node:fs';
import { letterOf } from '../../src/games/mastermind/coach/book.ts';
import { books, type Book } from '../../src/games/mastermind/coach/books/index.ts';
import {
  encode,
  type Encoded,
  type Position,
  type Space,
} from '../../src/games/mastermind/coach/space.ts';

/** A strategy as a tree. `total` adds up the guesses that it takes over every code. */
export interface Plan {
  guess: Encoded;
  total: number;
  /** By clue. Null where two codes or fewer would be left, since those need no plan. */
  next: (Plan | null)[];
}

/** Plays `guess`, and asks `follow` what to do after each clue. */
export function planWith(
  space: Space,
  { codes, played }: Position,
  guess: Encoded,
  follow: (position: Position, clue: number) => Plan,
): Plan {
  let total = codes.length;
  const next = space.split(codes, guess).map((group, clue) => {
    if (group.length === 0 || clue === space.win) return null;
    const plan =
      group.length > 2 ? follow({ codes: group, played: [...played, guess] }, clue) : null;
    total += plan?.total ?? 2 * group.length - 1;
    return plan;
  });
  return { guess, total, next };
}

function fromBook(space: Space, book: Book, position: Position, run: string): Plan {
  const guess = book.get(run);
  if (guess === undefined) throw new Error(`The book has no guess after the clues "${run}"`);
  return planWith(space, position, encode(guess), (next, clue) =>
    fromBook(space, book, next, run + letterOf(clue)),
  );
}

function entries(space: Space, plan: Plan, run: string): string[] {
  const later = plan.next.flatMap((next, clue) =>
    next ? entries(space, next, run + letterOf(clue)) : [],
  );
  return [run + space.text(plan.guess), ...later];
}

function fileOf({ digits }: Space): string {
  return `${import.meta.dirname}/../../src/games/mastermind/coach/books/${digits}-digits.ts`;
}

/** Null if the book is empty, which is how to start afresh. */
export function load(space: Space): Plan | null {
  const book = books[space.digits];
  return book?.size ? fromBook(space, book, { codes: space.all, played: [] }, '') : null;
}

export function save(space: Space, plan: Plan): void {
  const text = entries(space, plan, '')
    .join(' ')
    .replace(/(.{1,100})( |$)/g, '$1\n');
  // Renamed into place, so that stopping the search never leaves half a book.
  const file = fileOf(space);
  writeFileSync(`${file}.tmp`, `// Written by \`npm run books\`.\nexport default \`\n${text}\`;\n`);
  renameSync(`${file}.tmp`, file);
}
