import type { Words } from '../../content/words.ts';

/** Any list of distinct words in the letters a to z. */
export type WordList = Pick<Words, 'common'>;

export const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

/** Stands for a hidden letter in a pattern, such as "-a--". */
export const BLANK = '-';

/** A word, prepared for fast sorting. */
export interface Entry {
  word: string;
  /** The letters that it holds, as a set of bits. */
  letters: number;
  /** Its position among the words of its length. */
  index: number;
}

/** The letters of a text as a set of bits, with "a" the lowest. */
export function lettersOf(text: string): number {
  let letters = 0;
  for (const char of text) if (char !== BLANK) letters |= 1 << (char.charCodeAt(0) - 97);
  return letters;
}

const indexes = new WeakMap<WordList, Map<number, Entry[]>>();

export function wordsOfLength(list: WordList, length: number): readonly Entry[] {
  const index = indexes.get(list) ?? new Map<number, Entry[]>();
  const entries =
    index.get(length) ??
    list.common
      .filter((word) => word.length === length)
      .map((word, index) => ({ word, letters: lettersOf(word), index }));
  indexes.set(list, index.set(length, entries));
  return entries;
}

/** Every length that the list has, shortest first. */
export function lengthsOf(list: WordList): number[] {
  return [...new Set(list.common.map((word) => word.length))].sort((a, b) => a - b);
}

/** The words that show just this pattern once these letters have been guessed. */
export function wordsThatFit(list: WordList, pattern: string, guessed: string): Entry[] {
  const asked = lettersOf(guessed);
  const found = lettersOf(pattern);
  return wordsOfLength(list, pattern.length).filter(
    ({ word, letters }) => (letters & asked) === found && patternOf(word, guessed) === pattern,
  );
}

export function patternOf(word: string, guessed: string): string {
  let pattern = '';
  for (const letter of word) pattern += guessed.includes(letter) ? letter : BLANK;
  return pattern;
}
