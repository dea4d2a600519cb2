import type { Alphabet } from './alphabet.ts';
import type { Grammar } from './grammar.ts';

/** As much of a Set as a list needs that is too large to be one. */
export interface WordSet extends Iterable<string> {
  readonly size: number;
  has(word: string): boolean;
}

/** Words in lower case, in the pack's alphabet. `common` and `rare` are in alphabetical order. */
export interface Words {
  /** Every word that a player may play, even those that are never chosen or suggested. */
  accepted: WordSet;
  /** Everyday words that may be named: the hints and "best words". */
  common: readonly string[];
  /** The everyday words that are fit to be a secret, also in alphabetical order. */
  answers: readonly string[];
  /** The other accepted words that may be named. */
  rare: readonly string[];
  /**
   * An accepted word as a dictionary prints it, the commonest way first: "masse" gives "Masse" and
   * "Maße". A pack whose words are written as they are played has no such function.
   */
  spellingsOf?: (word: string) => readonly string[];
  /** Whether an accepted word is one that is never named. Without this, it is all that no list holds. */
  isBlocked?: (word: string) => boolean;
}

/**
 * 10 for the commonest words and 20 for the next, after SCOWL's sizes. It grades words and offers
 * none: the word list alone says which may be named.
 */
export type WordGrades = ReadonlyMap<string, 10 | 20>;

export interface Phrase {
  category: string;
  /** In the alphabet's capitals, with digits and punctuation as they show on the board. */
  text: string;
  /** The same with its accents, tile for tile, if it has any. */
  shown?: string;
}

/** Hangman's lives against each adversary, by word length from 1. */
export type Lives = Record<'evil' | 'honest' | 'diabolical', readonly number[]>;

/** The words of the rules pages' worked examples. */
export interface Examples {
  /** In lower case. The guesses miss, hit and miss, and leave one of the words. */
  hangman: { words: readonly string[]; guesses: string };
  /** In capitals. The long word earns the bonus, and the words of the tie score alike. */
  adagrams: {
    hand: string;
    shortWord: string;
    longWord: string;
    tie: { longer: string; shorter: string };
  };
  /** As it would be typed. The letter is a consonant that it has more than once. */
  wheel: { category: string; phrase: string; letter: string };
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
  /** The fewest with which a sensible player wins 19 draws in 20. They decide which draws are dealt. */
  readonly lives: Lives;
  /** What the best everyday word scores in an average hand, if that has been measured. */
  readonly averageBestWord?: number;
  readonly grammar?: Grammar;
  readonly examples: Examples;
}
