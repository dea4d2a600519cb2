import type { Pack } from '../../engine/pack.ts';
import { wordsOfLength, type IndexedWord } from './lexicon.ts';

/** Says whether a word is in the part of the list that a puzzle uses. */
export type Part = (word: IndexedWord) => boolean;

/** How many different cuts there are. */
export const CUTS = 2 ** 32;

/** A larger part makes a harder adversary, and a winning line that works on more deals. */
export const ONE_WORD_IN = 3;

export const WHOLE_LIST: Part = () => true;

/** Spreads every bit of a 32-bit number over all the others: the MurmurHash3 finaliser. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** The part that a cut names, so that a state need hold no words. No cut means the whole list. */
export function partOf(pack: Pack, length: number, cut: number | null): Part {
  if (cut === null) return WHOLE_LIST;
  // Chance alone could leave out every word of a rare length.
  const certain = cut % wordsOfLength(pack, length).length;
  return ({ index }) => index === certain || scramble(cut ^ scramble(index)) % ONE_WORD_IN === 0;
}
