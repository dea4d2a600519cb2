import { crowding } from './estimate.ts';
import { shortlist } from './shortlist.ts';
import { CLUES, type Codes, type Encoded, type Position, type Space } from './space.ts';
import { DistinctGuesses } from './symmetry.ts';

/** `total` adds up, over every code, the guesses that finding it takes. */
export interface Solution {
  guess: Encoded;
  total: number;
}

/** No plan does better than to win with one code and tell all the others apart. */
function floor(codes: number): number {
  return 2 * codes - 1;
}

/** 53 bits, so that millions of sets can be remembered with no likely clash. */
function keyOf(codes: Codes): number {
  let low = codes.length;
  let high = 0;
  for (const code of codes) {
    low = Math.imul(low ^ (low >>> 15) ^ code, 0x9e3779b1);
    high = Math.imul((high ^ (high >>> 13)) + code + 1, 0x85ebca6b);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** Branch and bound for the fewest guesses in total, over the best few guesses in each position. */
export class Solver {
  /** Roughly how many clues it has worked out. */
  work = 0;
  readonly #guesses: DistinctGuesses;
  readonly #solved = new Map<number, Solution>();
  readonly #floors = new Map<number, number>();

  /** It tries `width` guesses in each position, and only one once its work has passed `budget`. */
  constructor(
    readonly space: Space,
    readonly width: number,
    readonly budget = Infinity,
  ) {
    this.#guesses = new DistinctGuesses(space);
  }

  /** The most promising guesses. If comparing all would pass the budget, an even sample stands in. */
  candidates(position: Position, length: number, costs = crowding(this.space.digits)): Encoded[] {
    const { codes } = position;
    let guesses = this.#guesses.in(position);
    const step = Math.ceil((guesses.length * codes.length) / this.budget);
    if (step > 1) guesses = guesses.filter((_, index) => index % step === 0);
    this.work += guesses.length * (codes.length + CLUES);
    return shortlist(this.space, codes, guesses, length, costs);
  }

  best(position: Position): Solution {
    return this.#below(position, Infinity)!;
  }

  /** The total if this guess comes next, or, if that would reach `limit`, any figure that does. */
  totalWith({ codes, played }: Position, guess: Encoded, limit = Infinity): number {
    const groups = this.space
      .split(codes, guess)
      .filter((group, clue) => group.length > 0 && clue !== this.space.win)
      .sort((a, b) => b.length - a.length);
    let total = groups.reduce((sum, group) => sum + floor(group.length), codes.length);
    for (const group of groups) {
      if (total >= limit || group.length <= 2) break;
      total -= floor(group.length);
      const solution = this.#below({ codes: group, played: [...played, guess] }, limit - total);
      total += solution?.total ?? Infinity;
    }
    return total;
  }

  #below(position: Position, limit: number): Solution | null {
    const { codes } = position;
    const key = keyOf(codes);
    const known = this.#solved.get(key) ?? this.#obvious(codes);
    if (known) return known.total < limit ? known : null;
    const least = this.#floors.get(key) ?? floor(codes.length) + 1;
    if (least >= limit) return null;

    let best: Solution | null = null;
    const small = codes.length <= 4;
    for (const guess of this.candidates(position, small ? 1 : this.width)) {
      const toBeat: number = best?.total ?? limit;
      const total = this.totalWith(position, guess, toBeat);
      if (total < toBeat) best = { guess, total };
      if (best && (best.total <= least || this.work > this.budget)) break;
    }
    if (best) this.#solved.set(key, best);
    else this.#floors.set(key, limit);
    return best;
  }

  /** A code that tells the others apart, or all but one pair: no other guess can beat that. */
  #obvious(codes: Codes): Solution | null {
    if (codes.length > CLUES) return null;
    let solution: Solution | null = null;
    for (const guess of codes) {
      let seen = 0;
      let repeats = 0;
      for (let i = 0; i < codes.length && repeats < 2; i++) {
        const bit = 1 << this.space.clue(guess, codes[i]!);
        if (seen & bit) repeats++;
        seen |= bit;
      }
      if (repeats === 0) return { guess, total: floor(codes.length) };
      if (repeats === 1) solution ??= { guess, total: floor(codes.length) + 1 };
    }
    return solution;
  }
}
