export const VOWEL_PRICE = 250;

/** Stands for a letter that is still hidden. */
export const BLANK = '_';

const BY_FREQUENCY = [...'ETAOINSHRDLCUMWFGYPBVKJXQZ'];
export const ALPHABET = BY_FREQUENCY.toSorted();

/** A letter that has been called, and by whom. */
export interface Call {
  seat: number;
  letter: string;
}

export function isVowel(letter: string): boolean {
  return 'AEIOU'.includes(letter);
}

export function priceOf(letter: string): number {
  return isVowel(letter) ? VOWEL_PRICE : 0;
}

export function isCalled(letter: string, calls: readonly Call[]): boolean {
  return calls.some((call) => call.letter === letter);
}

/** The letters open to a player with this much money, the most frequent first. */
export function possibleLetters(calls: readonly Call[], money: number): string[] {
  return BY_FREQUENCY.filter((letter) => !isCalled(letter, calls) && priceOf(letter) <= money);
}

export function timesIn(text: string, letter: string): number {
  return text.split(letter).length - 1;
}

/** The phrase as the board shows it: "_E_’_ G_!" */
export function patternOf(phrase: string, calls: readonly Call[]): string {
  return phrase.replace(/[A-Z]/g, (letter) => (isCalled(letter, calls) ? letter : BLANK));
}
