import type { Vocabulary } from '../../../content/phrases.ts';
import { at } from '../../../engine/result.ts';
import { ALPHABET, BLANK, isVowel } from '../letters.ts';
import { LETTER_SHARES, UNLISTED_SHARE } from './english.ts';
import { certain, combine, likeliest, type Guess } from './guesses.ts';
import { placeOf, shelfFor, type Shelf } from './lexicon.ts';
import { tally, type WordClues } from './tally.ts';

/** What one word of the board may be. The arrays of numbers run from A to Z. */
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

/** An unlisted word is taken to be letters drawn one by one, each as often as in running text. */
function unlistedWord(shelf: Shelf, { shown, called }: WordClues): [number, number[]] {
  const open = LETTER_SHARES.map((share, place) =>
    called.includes(at(ALPHABET, place)) ? 0 : share,
  );
  const anyOpen = open.reduce((sum, share) => sum + share);
  const weight = [...shown].reduce(
    (product, tile) => product * (tile === BLANK ? anyOpen : (LETTER_SHARES[placeOf(tile)] ?? 1)),
    UNLISTED_SHARE * (shelf.totalWeight || 1),
  );
  return [weight, open.map((share) => share / anyOpen)];
}

/** With only vowels left, a player without money has to spell out even a word that no list holds. */
function spellings(shown: string, perBlank: number[], { words }: Vocabulary): Guess[] {
  const fillers = ALPHABET.map((text, place) => ({ text, chance: at(perBlank, place) }));
  const open = likeliest(fillers.filter(({ chance }) => chance > 0));
  if (!open.every(({ text }) => isVowel(text))) return [];
  return combine([...shown].map((tile) => (tile === BLANK ? open : certain(tile)))).filter(
    // An accepted word is on the shelf already, unless it is one that is never suggested.
    ({ text }) => !words.accepted.has(text.toLowerCase()),
  );
}

/** Weighs every known word that fits against the others, and against an unlisted word. */
export function readWord(clues: WordClues, vocabulary: Vocabulary): WordReading {
  const blanks = [...clues.shown].flatMap((tile, index) => (tile === BLANK ? index : []));
  const shelf = shelfFor(vocabulary, clues.shown);
  const { fits, first, total, byLetter, byBlank } = tally(shelf, clues, blanks);
  const [unlisted, perBlank] = unlistedWord(shelf, clues);
  const mix = (listed: number, ifUnlisted: number): number =>
    (listed + unlisted * ifUnlisted) / (total + unlisted);

  const known = first.map(({ word, weight }) => ({
    text: word.toUpperCase(),
    chance: mix(weight, 0),
  }));
  const spelt = spellings(clues.shown, perBlank, vocabulary)
    .filter(({ text }) => !known.some((guess) => guess.text === text))
    .map(({ text, chance }) => ({ text, chance: mix(0, chance) }));
  return {
    fits,
    guesses: likeliest([...known, ...spelt]),
    chances: perBlank.map((share, place) =>
      mix(at(byLetter, place), 1 - (1 - share) ** blanks.length),
    ),
    bits: perBlank.map((share, place) =>
      blanks.reduce(
        (sum, _, blank) => sum + entropy(mix(at(byBlank, blank * ALPHABET.length + place), share)),
        0,
      ),
    ),
  };
}
