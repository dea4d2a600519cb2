import type { Pack } from '../../engine/pack.ts';
import { wordsOfLength, type IndexedWord } from './lexicon.ts';
import type { Config } from './state.ts';

/** Says whether a word is in the part of the list that a puzzle uses. */
export type Part = (word: IndexedWord) => boolean;

/** How many different cuts there are. */
export const CUTS = 2 ** 32;

/** In version 1 of the rules, every part took one word in this many. */
export const FIRST_ONE_WORD_IN = 3;

/**
 * About how many words a part holds. A larger part makes a harder adversary, but its largest families
 * are then the same in every deal, and so is the word that they lead to.
 */
const PART_SIZES = { evil: 35, diabolical: 50 };

/** A part takes one word in this many. `honest` has no line of play to memorise, and takes all. */
export function oneWordInFor({ adversary, length }: Config, pack: Pack): number {
  if (adversary === 'honest') return 1;
  return Math.max(3, Math.round(wordsOfLength(pack, length).length / PART_SIZES[adversary]));
}

export const WHOLE_LIST: Part = () => true;

/** Spreads every bit of a 32-bit number over all the others: the MurmurHash3 finaliser. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** The part that a cut names, so that a state need hold no words. No cut means the whole list. */
export function partOf(
  pack: Pack,
  length: number,
  cut: number | null,
  oneWordIn = FIRST_ONE_WORD_IN,
): Part {
  if (cut === null) return WHOLE_LIST;
  // Chance alone could leave out every word of a rare length.
  const certain = cut % wordsOfLength(pack, length).length;
  return ({ index }) => index === certain || scramble(cut ^ scramble(index)) % oneWordIn === 0;
}
