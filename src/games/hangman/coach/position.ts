import { holdersByLetter } from '../frequency.ts';
import { ALPHABET, lettersOf, wordsThatFit, type Entry, type WordList } from '../lexicon.ts';
import { ONE_WORD_IN } from '../part.ts';
import type { View } from '../rules.ts';
import { guessedIn, missesIn, type Adversary } from '../state.ts';

/** What a player who knows the word list can tell from the board. */
export interface Position {
  adversary: Adversary;
  pattern: string;
  guessed: string;
  livesLeft: number;
  /** Every word of the list that fits. */
  words: Entry[];
  /** The chance that any one of them is in the deal's hidden part. */
  share: number;
  /** How many of them hold each unguessed letter, likeliest letter first. */
  holders: Map<string, number>;
}

export function positionOf(view: View, list: WordList): Position {
  const { adversary, pattern, turns, lives, wholeList } = view;
  const guessed = guessedIn(turns);
  const words = wordsThatFit(list, pattern, guessed);
  const tally = holdersByLetter(words, lettersOf(guessed));
  const holders = ALPHABET.map((letter, index) => [letter, tally[index] ?? 0] as const)
    .filter(([letter]) => !guessed.includes(letter))
    .sort(([, a], [, b]) => b - a);
  return {
    adversary,
    pattern,
    guessed,
    livesLeft: lives - missesIn(turns),
    words,
    share: wholeList ? 1 : 1 / ONE_WORD_IN,
    holders: new Map(holders),
  };
}
