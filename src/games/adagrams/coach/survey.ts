import type { Words } from '../../../content/words.ts';
import { at } from '../../../engine/result.ts';
import { wordsIn } from '../search.ts';
import type { View } from '../state.ts';
import { HAND_SIZE, pointsFor, type Hand } from '../tiles.ts';

/** What an exact search finds in the open hand. */
export interface Survey {
  hand: Hand;
  dictionary: boolean;
  /** Every everyday word that it makes, best first. */
  everyday: string[];
  /** The play to match: the best everyday word, or in freestyle all ten tiles. */
  best: string;
}

/** A tile worth this much is one to build a word around. */
const HEAVY = 4;

export function surveyOf({ config, open }: View, words: Words): Survey {
  if (!open) throw new Error('The coach needs an open round');
  const { hand } = open;
  const everyday = wordsIn(hand, words.common);
  // In alphabetical order, so that the tiles cannot happen to spell something rude.
  const allTiles = everyday.find(({ length }) => length === HAND_SIZE) ?? [...hand].sort().join('');
  const { dictionary } = config;
  return { hand, dictionary, everyday, best: dictionary ? at(everyday, 0) : allTiles };
}

/** The most valuable of these letters, if any is heavy. */
export function heaviest(letters: string): string | undefined {
  return [...letters]
    .filter((letter) => pointsFor(letter) >= HEAVY)
    .sort((a, b) => pointsFor(b) - pointsFor(a))[0];
}
