import type { Pack } from '../../../engine/pack.ts';
import { at } from '../../../engine/result.ts';
import { scoreOf } from '../scoring.ts';
import { wordsIn } from '../search.ts';
import type { View } from '../state.ts';
import { HAND_SIZE, tilesOf, type Hand, type Tile } from '../tiles.ts';

/** What an exact search finds in the open hand. */
export interface HandAnalysis {
  hand: Hand;
  dictionary: boolean;
  /** Every everyday word that it makes, best first. */
  everyday: string[];
  /** The play to match: the best everyday word, or in freestyle all ten tiles. */
  best: string;
  bestScore: number;
}

/** A tile worth this much is one to build a word around. */
const VALUABLE = 4;

export function analyseHand({ config, open }: View, pack: Pack): HandAnalysis {
  if (!open) throw new Error('The coach needs an open round');
  const { hand } = open;
  const { alphabet, words } = pack;
  const everyday = wordsIn(hand, words.common, pack);
  // In alphabetical order, so that the tiles cannot happen to spell something rude.
  const sorted = [...hand].sort((a, b) => alphabet.indexOf(a) - alphabet.indexOf(b)).join('');
  const allTiles = everyday.find(({ length }) => length === HAND_SIZE) ?? sorted;
  const { dictionary } = config;
  const best = dictionary ? at(everyday, 0) : allTiles;
  return { hand, dictionary, everyday, best, bestScore: scoreOf(best, pack) };
}

/** The tile among these letters that is worth most, if any is valuable. */
export function mostValuable(letters: string, pack: Pack): Tile | undefined {
  return tilesOf(letters, pack)
    .filter(({ points }) => points >= VALUABLE)
    .sort((a, b) => b.points - a.points)[0];
}
