import type { Alphabet } from '../../engine/alphabet.ts';
import { at } from '../../engine/result.ts';
import { familiesOf, type Family } from './families.ts';
import { likeliestLetter } from './frequency.ts';
import type { IndexedWord } from './lexicon.ts';
import type { Part } from './part.ts';

/**
 * How many words one search may sort. A count, unlike a clock, gives the same answer on every
 * machine. Parlour's own list never needs this many; it is here for larger ones.
 */
const WORK = 40_000;

interface CostedFamily {
  family: Family;
  misses: number;
}

/**
 * The family that costs a good player most misses from here to the end of the game, the earliest
 * if several do. The player imagined always guesses the likeliest letter.
 */
export function costliestFamily(
  families: readonly Family[],
  guessed: string,
  inPart: Part,
  alphabet: Alphabet,
  work: number = WORK,
): Family {
  /** Finds a family that forces more than `toBeat` misses. With none, `misses` is `toBeat`. */
  function search(choices: readonly Family[], asked: number, toBeat: number): CostedFamily {
    let best = { family: at(choices, 0), misses: toBeat };
    for (const family of choices) {
      const now = family.places === 0 ? 1 : 0;
      const misses = now + missesToCome(family.words, asked, best.misses - now);
      if (misses > best.misses) best = { family, misses };
    }
    return best;
  }

  function missesToCome(words: readonly IndexedWord[], asked: number, toBeat: number): number {
    // Every miss rules out a word, and one word must be left.
    if (words.length - 1 <= Math.max(toBeat, 0)) return 0;
    // The largest families are searched first, so it is the smallest that go short of work.
    if (words.length > work) return 0;
    work -= words.length;
    const letter = likeliestLetter(words, asked, alphabet);
    const answers = familiesOf(words, letter, inPart, alphabet);
    return search(answers, asked | alphabet.maskOf(letter), toBeat).misses;
  }

  return search(families, alphabet.maskOf(guessed), -1).family;
}
