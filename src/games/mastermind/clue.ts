import { msg, type Message } from '../../engine/message.ts';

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

export function describeClue({ numbers, locations }: Clue): Message {
  if (numbers === 0) return msg('All incorrect');
  return msg(
    '{numbers, plural, one {# correct number} other {# correct numbers}} and {locations, plural, one {# correct location} other {# correct locations}}',
    { numbers, locations },
  );
}

/** "0 1 3 5", which a screen reader says as digits and not as one number. */
export function spaced(code: Code): string {
  return [...code].join(' ');
}
