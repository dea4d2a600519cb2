import { HAND_SIZE, pointsFor } from './tiles.ts';

export const BONUS = { length: 7, points: 8 } as const;

export function bonusFor(word: string): number {
  return word.length >= BONUS.length ? BONUS.points : 0;
}

/** `null` stands for a skipped round. */
export function scoreOf(word: string | null): number {
  if (word === null) return 0;
  return [...word].reduce((sum, letter) => sum + pointsFor(letter), bonusFor(word));
}

/**
 * Sorts the better word first: the higher score, then a word of all ten tiles, then the shorter.
 * Sorting is stable, so of two words that still tie, the first played stays first.
 */
export function byMerit(a: string, b: string): number {
  const length = (word: string): number => (word.length === HAND_SIZE ? 0 : word.length);
  return scoreOf(b) - scoreOf(a) || length(a) - length(b);
}
