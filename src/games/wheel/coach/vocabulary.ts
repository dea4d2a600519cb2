import type { Pack } from '../../../engine/pack.ts';

/** All of a pack that the coach and the computers may use. It leaves out the phrases. */
export type Vocabulary = Pick<Pack, 'language' | 'alphabet' | 'words' | 'grades'>;

/** What any reader knows of a language, and a word list does not say. */
export interface Grammar {
  /** These three give each word's weight, in uses in a million. */
  littleWords: ReadonlyMap<string, number>;
  contractions: ReadonlyMap<string, number>;
  names: ReadonlyMap<string, number>;
  /** Little words that lead on to another, so that a phrase hardly ever ends with one. */
  neverLast: ReadonlySet<string>;
  /** Words with this ending get only a share of their grade's weight. */
  inflected: { ending: RegExp; share: number } | null;
  /** `share` is how often a word takes this form, against standing plain. */
  possessive: { of(word: string): string; share: number } | null;
  /** The letter that usually ends a word after an apostrophe. */
  afterApostrophe: string | null;
  /** Letters that are not sold as vowels, but can do a vowel's work. */
  semivowels: readonly string[];
  /** Each letter's share of running text. */
  letterShares: ReadonlyMap<string, number>;
}
