import type { Alphabet } from '../../engine/alphabet.ts';
import { at } from '../../engine/result.ts';
import type { IndexedWord } from './lexicon.ts';

/** For each letter of the alphabet, how many words hold it. A guessed letter counts 0. */
export function holdersByLetter(
  words: readonly IndexedWord[],
  guessed: number,
  alphabet: Alphabet,
): number[] {
  const tally = alphabet.letters.map(() => 0);
  for (const { letters } of words) {
    for (let rest = letters & ~guessed; rest; rest &= rest - 1) {
      const lowest = 31 - Math.clz32(rest & -rest);
      tally[lowest] = (tally[lowest] ?? 0) + 1;
    }
  }
  return tally;
}

/** The unguessed letter that most words hold, the earliest in the alphabet if several do. */
export function likeliestLetter(
  words: readonly IndexedWord[],
  guessed: number,
  alphabet: Alphabet,
): string {
  const tally = holdersByLetter(words, guessed, alphabet);
  return at(alphabet.letters, tally.indexOf(Math.max(...tally))).toLowerCase();
}
