import type { Words } from '../../content/words.ts';
import { byMerit, scoreOf } from './scoring.ts';
import { missingLetters, type Hand } from './tiles.ts';

export interface BestWords {
  /** The best few everyday words, best first. */
  everyday: string[];
  /** The best of the rarer words, if it outscores them all. */
  rare: string | null;
}

const EVERYDAY_SHOWN = 3;

/** A bit for each letter used. A letter's code ends in the same five bits in either case. */
function maskOf(word: string): number {
  let mask = 0;
  for (let index = 0; index < word.length; index++) mask |= 1 << (word.charCodeAt(index) & 31);
  return mask;
}

const masksByList = new WeakMap<readonly string[], number[]>();

/** The words that use no letter from outside the hand, though they may use one too often. */
function candidates(hand: Hand, list: readonly string[]): string[] {
  const masks = masksByList.get(list) ?? list.map(maskOf);
  masksByList.set(list, masks);
  const absent = ~maskOf(hand);
  return list.filter((_, index) => ((masks[index] ?? 0) & absent) === 0);
}

/** Every word of a list that a hand can make, in capitals, best first. */
export function wordsIn(hand: Hand, list: readonly string[]): string[] {
  return candidates(hand, list)
    .map((word) => word.toUpperCase())
    .filter((word) => missingLetters(word, hand).length === 0)
    .sort(byMerit);
}

export function bestWords(hand: Hand, words: Words): BestWords {
  const everyday = wordsIn(hand, words.common).slice(0, EVERYDAY_SHOWN);
  const [rare = null] = wordsIn(hand, words.rare);
  return { everyday, rare: scoreOf(rare) > scoreOf(everyday[0] ?? null) ? rare : null };
}
