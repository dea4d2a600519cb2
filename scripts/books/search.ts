import { Solver } from '../../src/games/mastermind/coach/solver.ts';
import type { Packed, Position, Space } from '../../src/games/mastermind/coach/space.ts';
import { planWith, type Plan } from './plan.ts';

/** Up to this many codes, searching every candidate at full width is cheap. */
const SMALL = 24;

/**
 * Picks each guess by a knock-out. Many candidates are played out with a narrow search, and each
 * round passes the best quarter on to a wider one. A search that was wide throughout would multiply
 * its cost at every level of the tree; this one adds to it.
 */
export class KnockOut {
  readonly #rounds: Solver[] = [];
  readonly #wide: Solver;

  constructor(
    readonly space: Space,
    readonly entrants: number,
  ) {
    for (let left = entrants, width = 1; left > 2; left /= 4, width *= 3) {
      this.#rounds.push(new Solver(space, width));
    }
    this.#wide = new Solver(space, entrants);
  }

  /** A plan for the position that is no worse than the one known. */
  improve(position: Position, known: Plan | null): Plan {
    const guess = this.#choose(position);
    const plan = planWith(this.space, position, guess, (next, clue) =>
      this.improve(next, known?.guess === guess ? (known.next[clue] ?? null) : null),
    );
    return known && known.total <= plan.total ? known : plan;
  }

  #choose(position: Position): Packed {
    if (position.codes.length <= SMALL) return this.#wide.best(position).guess;
    let field = this.#wide.candidates(position, this.entrants);
    for (const solver of this.#rounds) {
      const places = Math.ceil(field.length / 4);
      let leaders: { guess: Packed; total: number }[] = [];
      for (const guess of field) {
        const total = solver.totalWith(position, guess, leaders[places - 1]?.total);
        leaders = [...leaders, { guess, total }].sort((a, b) => a.total - b.total).slice(0, places);
      }
      field = leaders.map(({ guess }) => guess);
    }
    return field[0]!;
  }
}
