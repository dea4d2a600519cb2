// What a word of the board may be if no list holds it, as with most names and compounds.
import { sum } from '../../../engine/arithmetic.ts';
import { at } from '../../../engine/result.ts';
import { BLANK, timesIn } from '../letters.ts';
import type { WordClues } from './fits.ts';
import { certain, combine, likeliest, type Guess } from './guesses.ts';
import { WEIGHT_BY_SIZE, type Lexicon } from './lexicon.ts';

/** Its arrays of chances are in the alphabet's order. */
export interface Unlisted {
  /** To set against the weights of the known words that fit. */
  weight: number;
  byBlank: number[][];
  /** The chance that some blank holds each letter. */
  byLetter: number[];
  /** A player without money has to spell out a word that lacks only vowels. */
  spellings: Guess[];
}

export type ReadUnlisted = (clues: WordClues, lexicon: Lexicon) => Unlisted;

/** The share of words that no list holds. */
const UNLISTED_SHARE = 0.03;

/** What looks like a known word may be a name. However much shows, that stays as likely as a rare word. */
const LEAST_WEIGHT = WEIGHT_BY_SIZE.rare;

/** With consonants still to call, a word is spelt out once it is this likely to lack only vowels. */
const ONLY_VOWELS = 0.5;

const weightOfAll = (shown: string, lexicon: Lexicon): number =>
  UNLISTED_SHARE * (lexicon.shapedLike(shown).totalWeight || 1);

function vowelsIn(chances: readonly number[], { alphabet }: Lexicon): Guess[] {
  const letters = alphabet.letters.map((text, place) => ({ text, chance: at(chances, place) }));
  return likeliest(letters.filter(({ text, chance }) => chance > 0 && alphabet.isVowel(text)));
}

function withVowels(shown: string, byBlank: number[][], lexicon: Lexicon): Guess[] {
  let blank = 0;
  const tiles = [...shown].map((tile) =>
    tile === BLANK ? vowelsIn(at(byBlank, blank++), lexicon) : certain(tile),
  );
  return combine(tiles).filter(({ text }) => lexicon.mayBeUnlisted(text));
}

/** Takes the word for letters drawn one by one, each as often as in running text. */
export const byFrequency: ReadUnlisted = ({ shown, called }, lexicon) => {
  const { alphabet, letterShares } = lexicon;
  const open = letterShares.map((share, place) =>
    called.includes(at(alphabet.letters, place)) ? 0 : share,
  );
  const anyOpen = sum(open);
  const weight = [...shown].reduce(
    (product, tile) =>
      product * (tile === BLANK ? anyOpen : (letterShares[alphabet.indexOf(tile)] ?? 1)),
    weightOfAll(shown, lexicon),
  );
  const shares = open.map((share) => share / anyOpen);
  const byBlank = Array<number[]>(timesIn(shown, BLANK)).fill(shares);
  const onlyVowels = alphabet.letters.every(
    (letter, place) => open[place] === 0 || alphabet.isVowel(letter),
  );
  return {
    weight: Math.max(weight, LEAST_WEIGHT),
    byBlank,
    byLetter: shares.map((share) => 1 - (1 - share) ** byBlank.length),
    spellings: onlyVowels ? withVowels(shown, byBlank, lexicon) : [],
  };
};

/** Takes the word to be spelt like the known ones, so that each blank suits the tiles around it. */
export const bySpelling: ReadUnlisted = ({ shown, called }, lexicon) => {
  const { alphabet, letterRuns } = lexicon;
  const places = alphabet.letters.map((_, place) => place);
  const open = places.filter((place) => !called.includes(at(alphabet.letters, place)));
  const tiles = [...shown].filter((tile) => tile === BLANK || alphabet.has(tile));
  const { chance, byTile } = letterRuns.read(
    tiles.map((tile) => (tile === BLANK ? open : [alphabet.indexOf(tile)])),
  );
  const shareThatFit = chance / letterRuns.chanceOfLength(tiles.length);
  const byBlank = byTile.filter((_, tile) => tiles[tile] === BLANK);
  const onlyVowels = byBlank.reduce(
    (all, chances) => all * sum(vowelsIn(chances, lexicon).map((vowel) => vowel.chance)),
    1,
  );
  // While a consonant may be missing, nothing is offered that is not a word.
  const isOffered = ({ text }: Guess): boolean =>
    open.every((place) => alphabet.isVowel(at(alphabet.letters, place))) || lexicon.accepts(text);
  return {
    weight: Math.max(weightOfAll(shown, lexicon) * shareThatFit, LEAST_WEIGHT),
    byBlank,
    byLetter: places.map(
      (place) => 1 - byBlank.reduce((none, chances) => none * (1 - at(chances, place)), 1),
    ),
    spellings:
      onlyVowels >= ONLY_VOWELS ? withVowels(shown, byBlank, lexicon).filter(isOffered) : [],
  };
};
