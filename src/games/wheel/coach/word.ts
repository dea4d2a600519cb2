import { at } from '../../../engine/result.ts';
import { BLANK } from '../letters.ts';
import { weighFits, type WordClues } from './fits.ts';
import { likeliest, type Guess } from './guesses.ts';
import type { Lexicon } from './lexicon.ts';
import type { ReadUnlisted } from './unlisted.ts';

/** What one word of the board may be. The arrays of numbers are in the alphabet's order. */
export interface WordReading {
  /** How many known words fit. */
  fits: number;
  /** The likeliest first. */
  guesses: Guess[];
  /** The chance that the word hides each letter. */
  chances: number[];
  /** How much calling each letter would tell about the word, in bits. */
  bits: number[];
}

/** The uncertainty of a yes or no. */
function entropy(chance: number): number {
  if (chance <= 0 || chance >= 1) return 0;
  return -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);
}

/** Weighs every known word that fits against the others, and against an unlisted word. */
export function readWord(
  clues: WordClues,
  lexicon: Lexicon,
  readUnlisted: ReadUnlisted,
): WordReading {
  const blanks = [...clues.shown].flatMap((tile, index) => (tile === BLANK ? index : []));
  const letterCount = lexicon.alphabet.letters.length;
  const { fits, first, total, byLetter, byBlank } = weighFits(clues, blanks, lexicon);
  const unlisted = readUnlisted(clues, lexicon);
  const mix = (listed: number, ifUnlisted: number): number =>
    (listed + unlisted.weight * ifUnlisted) / (total + unlisted.weight);

  const known = first.map(({ word, weight }) => ({
    text: word.toUpperCase(),
    chance: mix(weight, 0),
  }));
  const spelt = unlisted.spellings
    .filter(({ text }) => !known.some((guess) => guess.text === text))
    .map(({ text, chance }) => ({ text, chance: mix(0, chance) }));
  return {
    fits,
    guesses: likeliest([...known, ...spelt]),
    chances: unlisted.byLetter.map((chance, place) => mix(at(byLetter, place), chance)),
    bits: lexicon.alphabet.letters.map((_, place) =>
      unlisted.byBlank.reduce(
        (sum, chances, blank) =>
          sum + entropy(mix(at(byBlank, blank * letterCount + place), at(chances, place))),
        0,
      ),
    ),
  };
}
