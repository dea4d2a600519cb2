import type { Alphabet } from '../../engine/alphabet.ts';

export const VOWEL_PRICE = 250;

/** Stands for a letter that is still hidden. */
export const BLANK = '_';

/** A letter that has been called, and by whom. */
export interface Call {
  seat: number;
  letter: string;
}

export function priceOf(letter: string, alphabet: Alphabet): number {
  return alphabet.isVowel(letter) ? VOWEL_PRICE : 0;
}

export function isCalled(letter: string, calls: readonly Call[]): boolean {
  return calls.some((call) => call.letter === letter);
}

/** The letters open to a player with this much money, the most frequent first. */
export function possibleLetters(
  calls: readonly Call[],
  money: number,
  alphabet: Alphabet,
): string[] {
  return alphabet.byFrequency.filter(
    (letter) => !isCalled(letter, calls) && priceOf(letter, alphabet) <= money,
  );
}

export function timesIn(text: string, letter: string): number {
  return text.split(letter).length - 1;
}

/** The phrase as the board shows it: "_E_’_ G_!" */
export function patternOf(phrase: string, calls: readonly Call[], alphabet: Alphabet): string {
  return phrase.replace(/\S/g, (char) =>
    alphabet.has(char) && !isCalled(char, calls) ? BLANK : char,
  );
}
