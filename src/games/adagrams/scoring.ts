import type { Pack } from '../../engine/pack.ts';
import { HAND_SIZE, pointsByLetter } from './tiles.ts';

export const BONUS = { length: 7, points: 8 } as const;

export function bonusFor(word: string): number {
  return word.length >= BONUS.length ? BONUS.points : 0;
}

/** `null` stands for a skipped round. */
export function scoreOf(word: string | null, pack: Pack): number {
  if (word === null) return 0;
  const points = pointsByLetter(pack);
  let score = bonusFor(word);
  for (const letter of word) score += points.get(letter) ?? 0;
  return score;
}

export interface ScoredWord {
  word: string;
  score: number;
}

export function scored(word: string, pack: Pack): ScoredWord {
  return { word, score: scoreOf(word, pack) };
}

/**
 * Sorts the better word first: the higher score, then a word of all ten tiles, then the shorter.
 * Sorting is stable, so of two words that still tie, the first played stays first.
 */
export function byMerit(a: string, b: string, pack: Pack): number {
  const length = (word: string): number => (word.length === HAND_SIZE ? 0 : word.length);
  return scoreOf(b, pack) - scoreOf(a, pack) || length(a) - length(b);
}
