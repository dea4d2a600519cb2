import type { Alphabet } from './alphabet.ts';

/** Words in lower case, in the pack's alphabet. `common` and `rare` are in alphabetical order. */
export interface Words {
  /** Every word that a player may play, even those that are never chosen or suggested. */
  accepted: ReadonlySet<string>;
  /** Everyday words that may be named: the hints and "best words". */
  common: readonly string[];
  /** The everyday words that are fit to be a secret, also in alphabetical order. */
  answers: readonly string[];
  /** The other accepted words that may be named. */
  rare: readonly string[];
}

/**
 * SCOWL's size, 10 or 20, for the commonest words. It grades words and offers none: the word list
 * alone says which may be named.
 */
export type WordGrades = ReadonlyMap<string, 10 | 20>;

export interface Phrase {
  category: string;
  /** In capitals, with digits and punctuation as they show on the board. */
  text: string;
}

export interface TileKind {
  letter: string;
  copies: number;
  points: number;
}

/** Names one edition of a pack. A puzzle records the one that it was dealt from. */
export interface PackId {
  name: string;
  edition: number;
}

/** All that a deal is made from. It never changes: new content is a new edition. */
export interface Pack extends PackId {
  /** A BCP 47 tag, such as "en". */
  readonly language: string;
  readonly alphabet: Alphabet;
  readonly words: Words;
  readonly grades: WordGrades;
  /** For dealing only. Whatever plays or advises works from the words, as a person would. */
  readonly phrases: readonly Phrase[];
  /** In the order in which the pool is laid out before it is shuffled. */
  readonly tiles: readonly TileKind[];
}
