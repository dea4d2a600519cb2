import type { Alphabet } from '../../../engine/alphabet.ts';
import type { Pack } from '../../../engine/pack.ts';
import { withAccentsOf } from '../accents.ts';
import { holdersByLetter } from '../frequency.ts';
import { wordsThatFit, type IndexedWord } from '../lexicon.ts';
import type { View } from '../rules.ts';
import { guessedIn, missesIn, type Adversary } from '../state.ts';

/** What a player who knows the word list can tell from the board. */
export interface Position {
  alphabet: Alphabet;
  adversary: Adversary;
  pattern: string;
  guessed: string;
  livesLeft: number;
  /** Every word of the list that fits. */
  words: IndexedWord[];
  /** The chance that any one of them is in the deal's hidden part. */
  share: number;
  /** How many of them hold each unguessed letter, likeliest letter first. */
  holders: Map<string, number>;
}

export function positionOf(view: View, pack: Pack): Position {
  const { alphabet } = pack;
  const { adversary, pattern, turns, lives, oneWordIn } = view;
  const guessed = guessedIn(turns);
  const fitting = wordsThatFit(pack, pattern, guessed);
  const words =
    adversary === 'honest' && view.shown ? withAccentsOf(view.shown, fitting, pack) : fitting;
  const tally = holdersByLetter(words, alphabet.maskOf(guessed), alphabet);
  const holders = alphabet.letters
    .map((letter, index) => [letter.toLowerCase(), tally[index] ?? 0] as const)
    .filter(([letter]) => !guessed.includes(letter))
    .sort(([, a], [, b]) => b - a);
  return {
    alphabet,
    adversary,
    pattern,
    guessed,
    livesLeft: lives - missesIn(turns),
    words,
    share: 1 / oneWordIn,
    holders: new Map(holders),
  };
}
