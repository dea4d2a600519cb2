import { count } from '../../engine/text.ts';

/** A row of digits, such as "0135". */
export type Code = string;

export const DIGITS = ['0', '1', '2', '3', '4', '5', '6', '7'] as const;

export interface Clue {
  /** Digits that the guess and the secret share, wherever they stand. Includes `locations`. */
  numbers: number;
  /** Digits that stand in the same place in both. */
  locations: number;
}

export function clueFor(secret: Code, guess: Code): Clue {
  const times = (code: Code, digit: string): number => code.split(digit).length - 1;
  return {
    numbers: DIGITS.reduce((sum, d) => sum + Math.min(times(secret, d), times(guess, d)), 0),
    locations: [...guess].filter((digit, place) => secret[place] === digit).length,
  };
}

export function describeClue({ numbers, locations }: Clue): string {
  if (numbers === 0) return 'All incorrect';
  return `${count(numbers, 'correct number')} and ${count(locations, 'correct location')}`;
}
