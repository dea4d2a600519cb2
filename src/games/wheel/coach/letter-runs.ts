import type { Alphabet } from '../../../engine/alphabet.ts';
import { at } from '../../../engine/result.ts';

/** What may stand on each tile of a word: places in the alphabet. */
export type Tiles = readonly (readonly number[])[];

/** A shorter run's odds count as this many sightings of a longer one, so that none is impossible. */
const DOUBT = 5;

/** Turns each row of counts into chances, leaning on the rows of the runs one letter shorter. */
function chancesFrom(counts: Float64Array, shorter: Float64Array, size: number): Float64Array {
  const totals = new Float64Array(counts.length / size);
  counts.forEach((count, run) => (totals[Math.floor(run / size)]! += count));
  return counts.map(
    (count, run) =>
      (count + DOUBT * shorter[run % shorter.length]!) / (totals[Math.floor(run / size)]! + DOUBT),
  );
}

/** How a language's words are spelt: the chance of each letter, given the two before it. */
export class LetterRuns {
  /** A word's start or end, which has the place after the last letter. */
  readonly #edge: number;
  readonly #size: number;
  /** By three places, as the digits of a number in base `size`. */
  readonly #chances: Float64Array;
  readonly #byLength: number[] = [];

  constructor(words: readonly string[], alphabet: Alphabet) {
    const edge = (this.#edge = alphabet.letters.length);
    const size = (this.#size = edge + 1);
    const counts = [1, 2, 3].map((length) => new Float64Array(size ** length));
    for (const word of words) {
      let run = edge * size + edge;
      for (let index = 0; index <= word.length; index++) {
        const place = index < word.length ? alphabet.indexOf(word, index) : edge;
        run = (run % (size * size)) * size + place;
        for (const runs of counts) runs[run % runs.length]!++;
      }
    }
    this.#chances = counts.reduce<Float64Array>(
      (shorter, runs) => chancesFrom(runs, shorter, size),
      Float64Array.of(1 / size),
    );
  }

  /**
   * The chance that a word fits these tiles, and if it does, of each letter on each tile. This is the
   * forward-backward algorithm, whose states are pairs of letters.
   */
  read(tiles: Tiles): { chance: number; byTile: number[][] } {
    const [size, edge] = [this.#size, this.#edge];
    const steps = [[edge], [edge], ...tiles, [edge]];
    const pairs = (): Float64Array => new Float64Array(size * size);

    // For the pair that ends at each step: the chance of getting to it, and of going on to the end.
    const [to, from] = [steps.map(pairs), steps.map(pairs)];
    at(to, 1)[edge * size + edge] = 1;
    at(from, steps.length - 1).fill(1);
    for (let step = 2; step < steps.length; step++) {
      const [before, after] = [at(to, step - 1), at(to, step)];
      this.#eachRun(steps, step, (first, last, odds) => (after[last]! += before[first]! * odds));
    }
    for (let step = steps.length - 1; step >= 2; step--) {
      const [before, after] = [at(from, step - 1), at(from, step)];
      this.#eachRun(steps, step, (first, last, odds) => (before[first]! += after[last]! * odds));
    }

    const chance = at(at(from, 1), edge * size + edge);
    const byTile = tiles.map((places, tile) => {
      const [reached, finished] = [at(to, tile + 2), at(from, tile + 2)];
      const shares = Array<number>(edge).fill(0);
      for (const before of at(steps, tile + 1)) {
        for (const place of places) {
          const pair = before * size + place;
          shares[place]! += (reached[pair]! * finished[pair]!) / chance;
        }
      }
      return shares;
    });
    return { chance, byTile };
  }

  /** The chance that a word has this many letters. */
  chanceOfLength(length: number): number {
    const any = Array.from({ length: this.#edge }, (_, place) => place);
    return (this.#byLength[length] ??= this.read(Array<number[]>(length).fill(any)).chance);
  }

  /** Visits each run of three that can end at a step, with its first pair, its last pair and its chance. */
  #eachRun(
    steps: Tiles,
    step: number,
    visit: (first: number, last: number, odds: number) => void,
  ): void {
    const [size, chances] = [this.#size, this.#chances];
    const [seconds, thirds] = [at(steps, step - 1), at(steps, step)];
    for (const a of at(steps, step - 2)) {
      for (const b of seconds) {
        const first = a * size + b;
        for (const c of thirds) visit(first, b * size + c, chances[first * size + c]!);
      }
    }
  }
}
