import { at } from '../../../engine/result.ts';
import { BLANK } from '../letters.ts';
import { weighFits, type WordClues } from './fits.ts';
import { certain, combine, likeliest, type Guess } from './guesses.ts';
import { WEIGHT_BY_SIZE, type Lexicon } from './lexicon.ts';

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

/** The share of words that no list holds, such as most names. */
const UNLISTED_SHARE = 0.03;

/**
 * Names are spelt like words, and not like letters drawn one by one, so what looks like a known word
 * may hide one. However much shows, an unlisted word stays as likely as a rare one.
 */
const LEAST_UNLISTED_WEIGHT = WEIGHT_BY_SIZE.rare;

/** The uncertainty of a yes or no. */
function entropy(chance: number): number {
  if (chance <= 0 || chance >= 1) return 0;
  return -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);
}

/** An unlisted word is taken to be letters drawn one by one, each as often as in running text. */
function unlistedWord({ shown, called }: WordClues, lexicon: Lexicon): [number, number[]] {
  const { alphabet, letterShares } = lexicon;
  const open = letterShares.map((share, place) =>
    called.includes(at(alphabet.letters, place)) ? 0 : share,
  );
  const anyOpen = open.reduce((sum, share) => sum + share);
  const weight = [...shown].reduce(
    (product, tile) =>
      product * (tile === BLANK ? anyOpen : (letterShares[alphabet.indexOf(tile)] ?? 1)),
    UNLISTED_SHARE * (lexicon.shapedLike(shown).totalWeight || 1),
  );
  return [Math.max(weight, LEAST_UNLISTED_WEIGHT), open.map((share) => share / anyOpen)];
}

/** With only vowels left, a player without money has to spell out even a word that no list holds. */
function spellings(shown: string, perBlank: number[], lexicon: Lexicon): Guess[] {
  const { alphabet } = lexicon;
  const fillers = alphabet.letters.map((text, place) => ({ text, chance: at(perBlank, place) }));
  const open = likeliest(fillers.filter(({ chance }) => chance > 0));
  if (!open.every(({ text }) => alphabet.isVowel(text))) return [];
  return combine([...shown].map((tile) => (tile === BLANK ? open : certain(tile)))).filter(
    ({ text }) => lexicon.mayBeUnlisted(text),
  );
}

/** Weighs every known word that fits against the others, and against an unlisted word. */
export function readWord(clues: WordClues, lexicon: Lexicon): WordReading {
  const blanks = [...clues.shown].flatMap((tile, index) => (tile === BLANK ? index : []));
  const letterCount = lexicon.alphabet.letters.length;
  const { fits, first, total, byLetter, byBlank } = weighFits(clues, blanks, lexicon);
  const [unlisted, perBlank] = unlistedWord(clues, lexicon);
  const mix = (listed: number, ifUnlisted: number): number =>
    (listed + unlisted * ifUnlisted) / (total + unlisted);

  const known = first.map(({ word, weight }) => ({
    text: word.toUpperCase(),
    chance: mix(weight, 0),
  }));
  const spelt = spellings(clues.shown, perBlank, lexicon)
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
        (sum, _, blank) => sum + entropy(mix(at(byBlank, blank * letterCount + place), share)),
        0,
      ),
    ),
  };
}
