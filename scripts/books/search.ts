import { Solver } from '../../src/games/mastermind/coach/solver.ts';
import type { Encoded, Position, Space } from '../../src/games/mastermind/coach/space.ts';
import { planWith, type Plan } from './plan.ts';

/** Up to this many codes, searching every candidate at full width is cheap. */
const SMALL = 40;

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
    /** How many of the leaders are planned in full, since the last round can misjudge close ones. */
    readonly finalists = 1,
  ) {
    for (let left = entrants, width = 1; left > 2; left /= 4, width *= 3) {
      this.#rounds.push(new Solver(space, width));
    }
    this.#wide = new Solver(space, entrants);
  }

  /** A plan for the position that is no worse than the one known. */
  improve(position: Position, known: Plan | null): Plan {
    const plans = this.#finalists(position).map((guess) =>
      planWith(this.space, position, guess, (next, clue) =>
        this.improve(next, known?.guess === guess ? (known.next[clue] ?? null) : null),
      ),
    );
    return plans.reduce(
      (best, plan) => (plan.total < best.total ? plan : best),
      known ?? plans[0]!,
    );
  }

  #finalists(position: Position): Encoded[] {
    if (position.codes.length <= SMALL) return [this.#wide.best(position).guess];
    let field = this.#wide.candidates(position, this.entrants);
    for (const solver of this.#rounds) {
      const places = Math.max(this.finalists, Math.ceil(field.length / 4));
      let leaders: { guess: Encoded; total: number }[] = [];
      for (const guess of field) {
        const total = solver.totalWith(position, guess, leaders[places - 1]?.total);
        leaders = [...leaders, { guess, total }].sort((a, b) => a.total - b.total).slice(0, places);
      }
      field = leaders.map(({ guess }) => guess);
    }
    return field.slice(0, this.finalists);
  }
}
