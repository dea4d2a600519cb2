import { ANSWERS_KEPT } from '../turn.ts';

/** A word or a phrase that the board may be hiding. */
export interface Guess {
  text: string;
  chance: number;
}

/** Enough that some are left when every wrong answer on show is struck out. */
export const GUESSES_KEPT = ANSWERS_KEPT + 3;

/** Any word may be one that the coach does not know, so no estimate goes above this. */
export const SUREST_ESTIMATE = 0.99;

export function likeliest(guesses: readonly Guess[]): Guess[] {
  return guesses.toSorted((a, b) => b.chance - a.chance).slice(0, GUESSES_KEPT);
}

/** The likeliest ways to string together one guess for each part, the parts being independent. */
export function combine(parts: readonly (readonly Guess[])[]): Guess[] {
  return parts.reduce<Guess[]>(
    (starts, part) =>
      likeliest(
        starts.flatMap((start, rank) =>
          // The ith start with the jth ending is no likelier than i × j - 1 other pairs.
          part.slice(0, GUESSES_KEPT / (rank + 1)).map(({ text, chance }) => ({
            text: start.text + text,
            chance: start.chance * chance,
          })),
        ),
      ),
    [{ text: '', chance: 1 }],
  );
}

export function certain(text: string): Guess[] {
  return [{ text, chance: 1 }];
}
