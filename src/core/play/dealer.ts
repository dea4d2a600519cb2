import type { PuzzleRow } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import type { Pack } from '../../engine/pack.ts';
import { Referee, type Deal } from '../../engine/referee.ts';
import type { Context } from '../context.ts';

const RECENT_DEALS = 200;
const MOST_REDEALS = 20;

type Dealt = Pick<PuzzleRow, 'firstState'>;

/** The puzzle that this seed gives, not yet stored. */
export function dealPuzzle(definition: GameDefinition, config: unknown, deal: Deal): PuzzleRow {
  const { seed, rulesVersion, pack } = deal;
  return {
    id: newId(),
    kind: definition.kind,
    rulesVersion,
    pack: pack.name,
    edition: pack.edition,
    seed,
    config: JSON.stringify(config),
    firstState: JSON.stringify(new Referee(definition, deal).deal(config)),
    day: null,
    par: null,
  };
}

/** Makes new puzzles, and leaves the storing to its caller. */
export class Dealer {
  constructor(
    private readonly context: Context,
    readonly newSeed: () => string,
  ) {}

  /** For a config that settles what is to be found, as one made from an entry does. */
  from(definition: GameDefinition, config: unknown, pack: Pack): PuzzleRow {
    const deal = { seed: this.newSeed(), rulesVersion: definition.rules.version, pack };
    return dealPuzzle(definition, config, deal);
  }

  /** One that these players have not met lately. */
  forPlayers(
    definition: GameDefinition,
    config: unknown,
    pack: Pack,
    userIds: readonly string[],
  ): Promise<PuzzleRow> {
    return this.unlike(
      definition,
      () => config,
      pack,
      async () => {
        const seats = await this.context.db.seat.findMany({
          where: { userId: { in: [...userIds] }, kind: definition.kind, language: pack.language },
          orderBy: { startedAt: 'desc' },
          take: RECENT_DEALS,
          select: { game: { select: { puzzle: { select: { firstState: true } } } } },
        });
        return seats.map((seat) => seat.game.puzzle);
      },
    );
  }

  /** One that is like none of the `recent` puzzles, as far as a few deals can find. */
  async unlike(
    definition: GameDefinition,
    configFor: (seed: string) => unknown,
    pack: Pack,
    recent: () => Promise<Dealt[]>,
  ): Promise<PuzzleRow> {
    const versions = { rulesVersion: definition.rules.version, pack };
    const print = ({ firstState }: Dealt): unknown =>
      definition.fingerprint?.(JSON.parse(firstState));
    const met = new Set(definition.fingerprint ? (await recent()).map(print) : []);
    for (let deals = 1; ; deals++) {
      const seed = this.newSeed();
      const puzzle = dealPuzzle(definition, configFor(seed), { ...versions, seed });
      if (deals === MOST_REDEALS || !met.has(print(puzzle))) return puzzle;
    }
  }
}
