import type { Space } from './space.ts';

/** By length of code. Longer codes give richer clues, so each doubling of the field costs less. */
const GROWTH: Record<number, number> = { 3: 0.67, 4: 0.5, 5: 0.43 };

/** About how many guesses good play needs to find one of so many codes. Exact for one and two. */
export function guessesFor(digits: number, codes: number): number {
  if (codes <= 1) return codes;
  return 2 - 1 / codes + GROWTH[digits]! * Math.log((codes + 9) / 11);
}

/** The same after a guess that splits the codes into groups of these sizes, counting that guess. */
export function guessesWith({ digits, win }: Space, sizes: readonly number[]): number {
  let codes = 0;
  let later = 0;
  sizes.forEach((size, clue) => {
    codes += size;
    if (clue !== win) later += size * guessesFor(digits, size);
  });
  return 1 + later / codes;
}

const tables = new Map<number, Int32Array>();

/** Whole numbers keep sums exact, so that equal splits tie. */
export const UNIT = 1024;

/** By a group's size: what one more code adds to its total, beyond the one guess that any needs. */
export function crowding(digits: number): Int32Array {
  if (!tables.has(digits)) {
    const total = (codes: number): number => Math.round(UNIT * codes * guessesFor(digits, codes));
    const table = new Int32Array(8 ** digits).map(
      (_, size) => total(size + 1) - total(size) - UNIT,
    );
    tables.set(digits, table);
  }
  return tables.get(digits)!;
}

/** Costs by which the guess with the most groups wins, and a tie goes to one that could be right. */
export function sharing(codes: number): Int32Array {
  return new Int32Array(codes).fill(2 * UNIT, 1);
}
