import { unaccented } from './text.ts';

/** A set of letters is the bits of one 32-bit number. */
export const MOST_LETTERS = 32;

const LIGATURES: Record<string, string> = { ẞ: 'SS', Œ: 'OE', Æ: 'AE' };

/** Capitals, with ß and the ligatures written out. */
export function inCapitals(text: string): string {
  const capitals = text.toUpperCase().normalize('NFC');
  return capitals.replace(/[ẞŒÆ]/g, (joined) => LIGATURES[joined] ?? joined);
}

export interface AlphabetSource {
  /** Every letter, in order. Like the rest, it is written in capitals. */
  letters: string;
  vowels: string;
  /** Every letter again, the commonest first. */
  byFrequency: string;
  keyRows: readonly string[];
  /** What people write for a letter that their keyboard lacks: OE for Ö. */
  standIns?: Readonly<Record<string, string>>;
}

/** The letters that a pack's words are spelt with. */
export class Alphabet {
  readonly letters: readonly string[];
  readonly vowels: readonly string[];
  readonly byFrequency: readonly string[];
  readonly keyRows: readonly (readonly string[])[];
  /** By character code, in both cases. An array, because searches ask for every letter of every word. */
  readonly #indexes: number[] = [];

  readonly #standIns: Readonly<Record<string, string>>;

  constructor({ letters, vowels, byFrequency, keyRows, standIns = {} }: AlphabetSource) {
    if (letters.length > MOST_LETTERS) throw new RangeError(`Over ${MOST_LETTERS} letters`);
    this.#standIns = standIns;
    this.letters = [...letters];
    this.vowels = [...vowels];
    this.byFrequency = [...byFrequency];
    this.keyRows = keyRows.map((row) => [...row]);
    this.letters.forEach((letter, index) => {
      for (const form of [letter, letter.toLowerCase()]) this.#indexes[form.charCodeAt(0)] = index;
    });
  }

  /** For saying "A to Z". Letters that are listed after Z, such as Ñ, do not end the range. */
  get range(): { first: string; last: string } {
    const letters = this.letters.join('');
    return { first: letters.charAt(0), last: this.has('Z') ? 'Z' : letters.slice(-1) };
  }

  /** The place in the alphabet of the text's character at `at`, in either case, or -1. */
  indexOf(text: string, at = 0): number {
    return this.#indexes[text.charCodeAt(at)] ?? -1;
  }

  has(letter: string): boolean {
    return letter.length === 1 && this.indexOf(letter) >= 0;
  }

  isVowel(letter: string): boolean {
    return this.vowels.includes(letter.toUpperCase());
  }

  /** The text's letters as a set of bits, the alphabet's first being the lowest. */
  maskOf(text: string): number {
    let mask = 0;
    for (let at = 0; at < text.length; at++) {
      const index = this.indexOf(text, at);
      if (index >= 0) mask |= 1 << index;
    }
    return mask;
  }

  /** "HÖHLE" gives "HOEHLE", in an alphabet with such stand-ins. */
  withStandIns(capitals: string): string {
    return capitals.replace(/\P{ASCII}/gu, (letter) => this.#standIns[letter] ?? letter);
  }

  /** A text as it is played: in German, "Füße" gives "FÜSSE". What is no letter stays as it is. */
  spell(text: string): string {
    return this.withoutAccents(inCapitals(text));
  }

  /** Drops each accent that does not make a letter of its own: in English, "año" gives "ano". */
  withoutAccents(text: string): string {
    return [...text.normalize('NFC')]
      .map((char) => (this.has(char) ? char : unaccented(char)))
      .join('');
  }
}
