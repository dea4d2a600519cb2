import type { PuzzleRow } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import type { RegisteredGame } from '../../engine/game.ts';
import { Referee, type Deal } from '../../engine/referee.ts';
import { addDays, type Day } from '../calendar.ts';
import type { Context } from '../context.ts';

const RECENT_DEALS = 200;
const MOST_REDEALS = 20;

type Dealt = Pick<PuzzleRow, 'firstState'>;

/** The puzzle that this seed gives, not yet stored. */
export function dealPuzzle(game: RegisteredGame, config: unknown, deal: Deal): PuzzleRow {
  const { seed, rulesVersion, contentVersion } = deal;
  return {
    id: newId(),
    kind: game.kind,
    rulesVersion,
    contentVersion,
    seed,
    config: JSON.stringify(config),
    firstState: JSON.stringify(new Referee(game, deal).deal(config)),
    day: null,
  };
}

/** Makes new puzzles, and leaves the storing to its caller. */
export class Dealer {
  constructor(
    private readonly context: Context,
    private readonly newSeed: () => string,
  ) {}

  /** One that these players have not met lately. */
  forPlayers(
    game: RegisteredGame,
    config: unknown,
    userIds: readonly string[],
  ): Promise<PuzzleRow> {
    return this.#unlike(game, config, async () => {
      const seats = await this.context.db.seat.findMany({
        where: { userId: { in: [...userIds] }, kind: game.kind },
        orderBy: { startedAt: 'desc' },
        take: RECENT_DEALS,
        select: { game: { select: { puzzle: { select: { firstState: true } } } } },
      });
      return seats.map((seat) => seat.game.puzzle);
    });
  }

  /** One that has not been a daily lately. Its seed is as random as any, and owes nothing to the date. */
  async forDay(game: RegisteredGame, config: unknown, day: Day): Promise<PuzzleRow> {
    const where = { kind: game.kind, day: { gte: addDays(day, -RECENT_DEALS) } };
    return {
      ...(await this.#unlike(game, config, () => this.context.db.puzzle.findMany({ where }))),
      day,
    };
  }

  async #unlike(
    game: RegisteredGame,
    config: unknown,
    recent: () => Promise<Dealt[]>,
  ): Promise<PuzzleRow> {
    const versions = { rulesVersion: game.rules.version, contentVersion: game.content.version };
    const print = ({ firstState }: Dealt): unknown => game.fingerprint?.(JSON.parse(firstState));
    const met = new Set(game.fingerprint ? (await recent()).map(print) : []);
    for (let deals = 1; ; deals++) {
      const puzzle = dealPuzzle(game, config, { ...versions, seed: this.newSeed() });
      if (deals === MOST_REDEALS || !met.has(print(puzzle))) return puzzle;
    }
  }
}
