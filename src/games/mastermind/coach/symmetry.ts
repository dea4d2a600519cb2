import type { Codes, Encoded, Position, Space } from './space.ts';

/** Shuffling the places and renaming the digits turns a game into one that plays just the same. */
export interface Symmetry {
  /** By place: the place from which its digit comes. */
  places: readonly number[];
  /** By digit: its new name, or `FREE` if no guess has used it. */
  names: readonly number[];
}

/** Up to this many codes, looking for twins among the guesses costs more than it saves. */
export const FEW = 10;

const FREE = -1;
const DIGIT_VALUES = [0, 1, 2, 3, 4, 5, 6, 7];

/** Every symmetry that turns each guess of `from` into the same guess of `to`. */
export function symmetries(
  space: Space,
  from: readonly Encoded[],
  to: readonly Encoded[],
): Symmetry[] {
  function extend({ places, names }: Symmetry): Symmetry[] {
    if (places.length === space.digits) return [{ places, names }];
    return DIGIT_VALUES.slice(0, space.digits).flatMap((source) => {
      if (places.includes(source)) return [];
      const renamed = [...names];
      const fits = from.every((guess, row) => {
        const digit = space.digit(guess, source);
        const name = space.digit(to[row]!, places.length);
        if (renamed[digit] === FREE && !renamed.includes(name)) renamed[digit] = name;
        return renamed[digit] === name;
      });
      return fits ? extend({ places: [...places, source], names: renamed }) : [];
    });
  }
  return extend({ places: [], names: DIGIT_VALUES.map(() => FREE) });
}

/** Free digits take the lowest free names, in order of appearance. */
export function transform(space: Space, { places, names }: Symmetry, code: Encoded): Encoded {
  const renamed = names.slice();
  let result = 0;
  for (const place of places) {
    const digit = space.digit(code, place);
    if (renamed[digit] === FREE) {
      let name = 0;
      while (renamed.includes(name)) name++;
      renamed[digit] = name;
    }
    result = (result << 3) | renamed[digit]!;
  }
  return result;
}

/** A bit for each digit that is in any of the codes. */
export function digitsIn(space: Space, codes: ArrayLike<Encoded>): number {
  let mask = 0;
  for (let i = 0; i < codes.length; i++) {
    for (let place = 0; place < space.digits; place++) mask |= 1 << space.digit(codes[i]!, place);
  }
  return mask;
}

/** Lists the guesses worth comparing in a position: one of each set that must do equally well. */
export class DistinctGuesses {
  readonly #lists = new Map<number, Codes>();

  constructor(readonly space: Space) {}

  in({ codes, played }: Position): Codes {
    const { space } = this;
    const alive = digitsIn(space, codes);
    const untried = alive & ~digitsIn(space, played);
    const key = (alive << 8) | untried;
    if (!this.#lists.has(key)) this.#lists.set(key, this.#list(alive, untried));
    const guesses = this.#lists.get(key)!;

    // The first symmetry changes nothing.
    const others = codes.length > FEW ? symmetries(space, played, played).slice(1) : [];
    if (others.length === 0) return guesses;
    const twins = new Uint8Array(8 ** space.digits);
    return guesses.filter((guess) => {
      if (twins[guess]) return false;
      for (const symmetry of others) twins[transform(space, symmetry, guess)] = 1;
      return true;
    });
  }

  /** Untried digits are all alike, so they enter in order. One ruled-out digit stands for all. */
  #list(alive: number, untried: number): Codes {
    const { digits, colours } = this.space;
    const lowest = (mask: number): number => mask & -mask;
    const always = (alive & ~untried) | lowest(~alive);
    const guesses: Encoded[] = [];
    function extend(start: Encoded, length: number, waiting: number): void {
      if (length === digits) return void guesses.push(start);
      const allowed = always | (untried & ~waiting) | lowest(waiting);
      for (let digit = 0; digit < colours; digit++) {
        const bit = 1 << digit;
        if (allowed & bit) extend((start << 3) | digit, length + 1, waiting & ~bit);
      }
    }
    extend(0, 0, untried);
    return Uint16Array.from(guesses);
  }
}
