import type { WordSet } from '../engine/pack.ts';

/** The last place in a sorted list whose word is this one or comes before it, or -1. */
export function placeAmong(sorted: readonly string[], word: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? '') <= word) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Each thread keeps its own words, and a Set of them would take three times the room of this list. */
export function sortedWords(words: readonly string[]): WordSet {
  const sorted = words.toSorted().filter((word, place, all) => word !== all[place - 1]);
  return {
    size: sorted.length,
    has: (word) => sorted[placeAmong(sorted, word)] === word,
    [Symbol.iterator]: () => sorted.values(),
  };
}
