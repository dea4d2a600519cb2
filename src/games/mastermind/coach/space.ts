import { DIGITS, type Clue, type Code } from '../clue.ts';

/** A code as a number, three bits a digit: "0135" is 0o0135. */
export type Encoded = number;
export type Codes = Uint16Array;

/** Clues are numbered from 0, all incorrect, to 20, five correct locations. */
export const CLUES = 21;

export function clueIndex({ numbers, locations }: Clue): number {
  return (numbers * (numbers + 1)) / 2 + locations;
}

/** By index. */
export const ALL_CLUES: readonly Clue[] = [0, 1, 2, 3, 4, 5].flatMap((numbers) =>
  Array.from({ length: numbers + 1 }, (_, locations) => ({ numbers, locations })),
);

export function encode(code: Code): Encoded {
  return parseInt(code, 8);
}

/**
 * Every code of one length, with two small tables that give any clue by adding two look-ups.
 * One table of all clues would take a gigabyte at five digits.
 */
export class Space {
  readonly all: Codes;
  /** The index of the clue that ends the game. */
  readonly win: number;
  /** By the XOR of two codes: how many places agree. */
  readonly locations: Uint8Array;
  /** By code: a number for its bag, which is its digits with their order forgotten. */
  readonly bagOf: Uint16Array;
  readonly bags: number;
  /** By a pair of bags: the index of the clue that they give when no place agrees. */
  readonly numbers: Uint8Array;

  constructor(
    readonly digits: number,
    readonly colours: number = DIGITS.length,
  ) {
    const size = 8 ** digits;
    this.win = clueIndex({ numbers: digits, locations: digits });
    this.locations = new Uint8Array(size);
    this.bagOf = new Uint16Array(size);

    // A bag is a tally, with three bits for each digit's count.
    const tallies = new Map<number, number>();
    const all: Encoded[] = [];
    for (let code = 0; code < size; code++) {
      let tally = 0;
      for (let place = 0; place < digits; place++) tally += 1 << (3 * this.digit(code, place));
      if (!tallies.has(tally)) tallies.set(tally, tallies.size);
      this.bagOf[code] = tallies.get(tally)!;
      this.locations[code] = tally & 7;
      if (tally >> (3 * colours) === 0) all.push(code);
    }
    this.all = Uint16Array.from(all);
    this.bags = tallies.size;
    this.numbers = sharedDigits([...tallies.keys()]);
  }

  digit(code: Encoded, place: number): number {
    return (code >> (3 * (this.digits - 1 - place))) & 7;
  }

  text(code: Encoded): Code {
    return code.toString(8).padStart(this.digits, '0');
  }

  clue(guess: Encoded, secret: Encoded): number {
    const pair = this.bagOf[guess]! * this.bags + this.bagOf[secret]!;
    return this.numbers[pair]! + this.locations[guess ^ secret]!;
  }

  /** By clue: how many of the codes would give it. */
  sizes(codes: Codes, guess: Encoded): number[] {
    const sizes = new Array<number>(CLUES).fill(0);
    for (let i = 0; i < codes.length; i++) sizes[this.clue(guess, codes[i]!)]!++;
    return sizes;
  }

  /** By clue: the codes that would give it. */
  split(codes: Codes, guess: Encoded): Codes[] {
    const sorted = new Uint16Array(codes.length);
    const next: number[] = [];
    let end = 0;
    const parts = this.sizes(codes, guess).map((size) => {
      next.push(end);
      return size === 0 ? NONE : sorted.subarray(end, (end += size));
    });
    for (const code of codes) sorted[next[this.clue(guess, code)]!++] = code;
    return parts;
  }
}

const NONE: Codes = new Uint16Array();

function sharedDigits(tallies: number[]): Uint8Array {
  const table = new Uint8Array(tallies.length ** 2);
  tallies.forEach((one, row) => {
    for (let column = 0; column <= row; column++) {
      let numbers = 0;
      for (let a = one, b = tallies[column]!; a && b; a >>= 3, b >>= 3) {
        numbers += (a & 7) < (b & 7) ? a & 7 : b & 7;
      }
      const index = clueIndex({ numbers, locations: 0 });
      table[row * tallies.length + column] = table[column * tallies.length + row] = index;
    }
  });
  return table;
}

const spaces = new Map<number, Space>();

export function spaceOf(digits: number): Space {
  if (!spaces.has(digits)) spaces.set(digits, new Space(digits));
  return spaces.get(digits)!;
}

/** What a player knows: the codes that still fit, and the guesses that narrowed them down. */
export interface Position {
  codes: Codes;
  played: readonly Encoded[];
}
