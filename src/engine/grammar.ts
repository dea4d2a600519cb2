/** What any reader knows of a language, and a word list does not say. Words are as in `Words`. */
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
  /**
   * Where an apostrophe ends a word, as in L’EAU, the letters that the next can start with. The
   * contractions are then such words as "l’".
   */
  afterElision: string | null;
  /** Letters that are not sold as vowels, but can do a vowel's work. */
  semivowels: readonly string[];
  /** Whether a word that no list holds is read by the spelling of those listed, and not by `letterShares`. */
  soundsOut: boolean;
  /** Each letter's share of running text. */
  letterShares: ReadonlyMap<string, number>;
  /** In capitals, the longest first. */
  endings: readonly string[];
  beginnings: readonly string[];
}
