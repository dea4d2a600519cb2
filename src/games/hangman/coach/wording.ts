import { count, figure } from '../../../engine/text.ts';

export const capitals = (text: string): string => text.toUpperCase();

/** A letter as a sentence names it. A bare "I" would read as the coach speaking. */
export function named(letter: string): string {
  return letter === 'i' ? 'the letter I' : capitals(letter);
}

export function sentence(text: string): string {
  return capitals(text.charAt(0)) + text.slice(1);
}

/** Never 0% or 100% for what is neither impossible nor certain. */
export function percent(share: number): string {
  const rounded = Math.round(100 * share);
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

/** "1 miss", "0.4 misses" */
export function missCount(misses: number): string {
  return count(Math.round(misses * 10) / 10, 'miss', 'misses');
}

/** A count while the words are few enough to picture, and a percentage after that. */
export function portion(some: number, words: number): string {
  return words < 100 ? figure(some) : percent(some / words);
}

/** "3 of the 8 words", "61% of the 840 words", "both words" */
export function outOf(some: number, words: number): string {
  if (some === words) return words === 2 ? 'both words' : `all ${figure(words)} words`;
  return `${portion(some, words)} of the ${figure(words)} words`;
}
