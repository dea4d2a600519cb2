import type { Alphabet } from '../../engine/alphabet.ts';
import type { Pack } from '../../engine/pack.ts';

/** Stands for a hidden letter in a pattern, such as "-a--". */
export const BLANK = '-';

/** A word, prepared for fast sorting. */
export interface IndexedWord {
  word: string;
  /** The letters that it holds, as the alphabet's set of bits. */
  letters: number;
  /** Its position among the words of its length. */
  index: number;
}

export function indexed(words: readonly string[], alphabet: Alphabet): IndexedWord[] {
  return words.map((word, index) => ({ word, letters: alphabet.maskOf(word), index }));
}

const indexes = new WeakMap<Pack, Map<number, IndexedWord[]>>();

/** The pack's answers of a length or, if it has none so short or so long, its common words. */
function listed({ words }: Pack, length: number): string[] {
  const isOfLength = (word: string): boolean => word.length === length;
  const answers = words.answers.filter(isOfLength);
  return answers.length > 0 ? answers : words.common.filter(isOfLength);
}

/** The game's list: every word that a puzzle of this length can be about. */
export function wordsOfLength(pack: Pack, length: number): readonly IndexedWord[] {
  const byLength = indexes.get(pack) ?? new Map<number, IndexedWord[]>();
  const words = byLength.get(length) ?? indexed(listed(pack, length), pack.alphabet);
  indexes.set(pack, byLength.set(length, words));
  return words;
}

/** Every length that the pack's common words have, shortest first. */
export function lengthsOf(pack: Pack): number[] {
  return [...new Set(pack.words.common.map((word) => word.length))].sort((a, b) => a - b);
}

/** The words that show just this pattern once these letters have been guessed. */
export function wordsThatFit(pack: Pack, pattern: string, guessed: string): IndexedWord[] {
  const asked = pack.alphabet.maskOf(guessed);
  const found = pack.alphabet.maskOf(pattern);
  return wordsOfLength(pack, pattern.length).filter(
    ({ word, letters }) => (letters & asked) === found && patternOf(word, guessed) === pattern,
  );
}

export function patternOf(word: string, guessed: string): string {
  let pattern = '';
  for (const letter of word) pattern += guessed.includes(letter) ? letter : BLANK;
  return pattern;
}
