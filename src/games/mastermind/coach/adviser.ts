import type { Code } from '../clue.ts';
import { bookGuess } from './book.ts';
import { books } from './books/index.ts';
import { guessesWith, sharing } from './estimate.ts';
import type { Knowledge } from './knowledge.ts';
import { Solver } from './solver.ts';
import { clueIndex, encode, type Encoded } from './space.ts';

/** Up to this many codes, guesses are played out to the end. With more, their groups are sized up. */
const PLAYED_OUT = 30;
const WIDTH = 6;
/** In clues worked out, for one position. */
const BUDGET = 5_000_000;

/** The book looked further than an estimate can, so no guess that splits otherwise ties with it. */
const BOOK_MARGIN = 0.02;

/** What a guess would do to the codes that still fit. */
export interface Split {
  guess: Code;
  /** By clue: how many codes would give it. */
  sizes: number[];
  groups: number;
  couldWin: boolean;
  /** The codes left after it, where a win leaves none. */
  average: number;
  worst: number;
}

/** With guesses in hand the aim is to finish soon. With two or one left, it is to finish at all. */
export type Aim = 'speed' | 'last but one' | 'last';

export function aimWith(guessesLeft: number): Aim {
  if (guessesLeft > 2) return 'speed';
  return guessesLeft === 2 ? 'last but one' : 'last';
}

/** Chooses the guess in one position, and measures others against it. */
export class Adviser {
  readonly best: Split;
  /** Whether losses come from an estimate, and not from counting or playing guesses out. */
  readonly estimates: boolean;
  readonly #solver: Solver;
  readonly #fromBook: Encoded | null;

  /** The benchmark turns `useBook` off, to measure what the books are worth. */
  constructor(
    readonly known: Knowledge,
    readonly aim: Aim,
    { useBook = true } = {},
  ) {
    this.estimates = aim === 'speed' && known.codes.length > PLAYED_OUT;
    this.#solver = new Solver(known.space, WIDTH, BUDGET);
    const { space, played, telling } = known;
    const book = useBook && aim === 'speed' ? books[space.digits] : undefined;
    this.#fromBook = book ? bookGuess(space, book, played, telling.map(clueIndex)) : null;
    this.best = this.split(space.text(this.#fromBook ?? this.#search()));
  }

  split(guess: Code): Split {
    const { space, codes } = this.known;
    const sizes = space.sizes(codes, encode(guess));
    const left = sizes.with(space.win, 0);
    return {
      guess,
      sizes,
      groups: sizes.filter(Boolean).length,
      couldWin: sizes[space.win] === 1,
      average: left.reduce((sum, size) => sum + size * size, 0) / codes.length,
      worst: Math.max(...left),
    };
  }

  /**
   * From 0, as good as the best, to 1, a guess thrown away. It counts the guesses added to the game
   * on average, or, on the last two, the share of the winning chances given up.
   */
  loss(split: Split): number {
    const { best, aim } = this;
    if (split.guess === best.guess) return 0;
    if (aim === 'last') return split.couldWin ? 0 : 1;
    if (split.groups === 1) return 1;
    const delay = best.couldWin && !split.couldWin ? 1 / this.known.codes.length : 0;
    const loss =
      aim === 'speed'
        ? this.#guessesWith(split) - this.#guessesWith(best)
        : Math.max(1 - split.groups / best.groups, delay);
    const alike = split.sizes.every((size, clue) => size === best.sizes[clue]);
    const least = this.estimates && this.#fromBook !== null && !alike ? BOOK_MARGIN : 0;
    return Math.min(1, Math.max(least, loss));
  }

  #guessesWith({ guess, sizes }: Split): number {
    const { known } = this;
    if (this.estimates) return guessesWith(known.space, sizes);
    return this.#solver.totalWith(known, encode(guess)) / known.codes.length;
  }

  #search(): Encoded {
    const { known, aim } = this;
    const { codes } = known;
    if (aim === 'last' || codes.length <= 2) return codes[0]!;
    // The last guess can try one code in each group, so the more groups, the more chances.
    if (aim === 'last but one') return this.#solver.candidates(known, 1, sharing(codes.length))[0]!;
    return this.estimates ? this.#solver.candidates(known, 1)[0]! : this.#solver.best(known).guess;
  }
}
