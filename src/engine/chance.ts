import { createHmac } from 'node:crypto';
import { at } from './result.ts';

/** One repeatable sequence of random choices. */
export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  int(bound: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

/**
 * Opens the stream with a given label, such as `hand:3`. Each label has a stream of its own, so two
 * people on one puzzle get the same deal whatever else they play.
 */
export type Chance = (label: string) => Random;

const RANGE = 2 ** 32;

export function chanceFrom(seed: string): Chance {
  return (label) => randomFrom(words(seed, label));
}

function* words(seed: string, label: string): Generator<number, never> {
  for (let counter = 0; ; counter++) {
    const block = createHmac('sha256', seed).update(`${label}\0${counter}`).digest();
    for (let offset = 0; offset < block.length; offset += 4) yield block.readUInt32BE(offset);
  }
}

function randomFrom(source: Generator<number, never>): Random {
  function int(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > RANGE) {
      throw new RangeError(`Cannot draw a number below ${bound}`);
    }
    // Words past the last whole multiple of the bound would favour small results.
    const limit = RANGE - (RANGE % bound);
    for (;;) {
      const word = source.next().value;
      if (word < limit) return word % bound;
    }
  }

  function shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = int(last + 1);
      [shuffled[last], shuffled[other]] = [at(shuffled, other), at(shuffled, last)];
    }
    return shuffled;
  }

  return { int, shuffle, pick: (items) => at(items, int(items.length)) };
}
