// What a person makes of a board: some words come to mind, and the rest are still just tiles.
import { sum } from '../../engine/arithmetic.ts';
import type { Random } from '../../engine/chance.ts';
import { weighFits, type WordClues } from './coach/fits.ts';
import { certain, type Guess } from './coach/guesses.ts';
import type { Lexicon } from './coach/lexicon.ts';
import { BLANK, timesIn } from './letters.ts';

/** The share of a word's tiles that may be blank for it to come to mind, by how familiar it is. */
export type Eye = Record<keyof typeof LEAST_WEIGHT, number>;

/** In uses in a million, as the lexicon weighs words. Rare words weigh less, and are not known. */
const LEAST_WEIGHT = { little: 250, common: 10, everyday: 0.5 };

function familiarityOf(weight: number): keyof Eye {
  if (weight >= LEAST_WEIGHT.little) return 'little';
  return weight >= LEAST_WEIGHT.common ? 'common' : 'everyday';
}

/**
 * The words that come to mind for one part of the board, the commonest first. Their chances are
 * shares of the known words that fit, so a name or a rare word can be mistaken for one of those.
 */
export function recognise(clues: WordClues, eye: Eye, lexicon: Lexicon, random: Random): Guess[] {
  const { shown } = clues;
  const blanks = timesIn(shown, BLANK);
  if (blanks === 0) return certain(shown);
  // A word on the edge of recognition is seen at one look, and missed at another.
  const luck = random.int(100) / 100;
  const seenAt = (share: number): boolean => blanks <= share * shown.length + luck;
  if (!Object.values(eye).some(seenAt)) return [];

  const { first } = weighFits(clues, [], lexicon);
  const known = first.filter(({ weight }) => weight >= LEAST_WEIGHT.everyday);
  // A phrase is not running text: by frequency alone, "tree from" would beat "tree frog" outright.
  const total = sum(known.map(({ weight }) => Math.sqrt(weight)));
  return known
    .filter(({ weight }) => seenAt(eye[familiarityOf(weight)]))
    .map(({ word, weight }) => ({ text: word.toUpperCase(), chance: Math.sqrt(weight) / total }));
}
