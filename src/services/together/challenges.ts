import type { ChallengeRow, PuzzleRow, Transaction } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import { lockPuzzles, lockUser } from '../../db/locks.ts';
import { setUp } from '../../engine/setup.ts';
import type { User } from '../accounts/user.ts';
import type { Day } from '../calendar.ts';
import type { Context } from '../context.ts';
import { dealPuzzle } from '../play/dealer.ts';
import { pageOf, type GamePage } from '../play/page.ts';
import type { GameStore } from '../play/store.ts';
import { sittingOf, type Sitting } from '../play/stored-game.ts';
import { compare, type Comparison } from './comparison.ts';
import { countedTry } from './tries.ts';

/** The puzzle that a friend plays. A deal that seated several people is dealt again for one. */
async function puzzleForOne(tx: Transaction, { game, puzzle, seats }: Sitting): Promise<PuzzleRow> {
  const people = seats.filter(({ role }) => role !== 'computer').length;
  if (people === 1 || !game.table) return puzzle;
  const config = game.table.seat(JSON.parse(puzzle.config), 1);
  return tx.puzzle.create({ data: dealPuzzle(game, config, puzzle) });
}

/** Links with which a friend plays the same deal as a finished game. */
export class Challenges {
  constructor(
    private readonly context: Context,
    private readonly store: GameStore,
  ) {}

  /** Gives the token of the game's challenge, making one if need be. An unfinished game has none. */
  async send(user: User, gameId: string): Promise<{ page: GamePage; token: string | null } | null> {
    const { db } = this.context;
    const sitting = sittingOf(await this.store.load(gameId), user.id);
    if (!sitting) return null;
    const page = pageOf(sitting);
    if (!page.over) return { page, token: null };

    const token = await db.$transaction(async (tx) => {
      await lockUser(tx, user.id);
      const where = { gameId_position: { gameId, position: sitting.own.position } };
      const own = await tx.seat.findUniqueOrThrow({ where });
      // A second try was played knowing the answer, so the one that counts is sent in its place.
      const sent = (own.dealId && (await countedTry(tx, user.id, own.dealId))) || own;
      const seat = { gameId: sent.gameId, position: sent.position };
      const entered = await tx.entrant.findFirst({ where: seat });
      if (entered) return entered.token;

      const dealId = sent.dealId ?? (await puzzleForOne(tx, sitting)).id;
      await tx.seat.updateMany({ where: seat, data: { dealId } });
      // Help that comes from the options is part of the deal, so the friend has it too.
      const setup = setUp(page.game, page.choice);
      const challenge = await tx.challenge.create({
        data: {
          token: newId(),
          puzzleId: dealId,
          preset: page.choice.preset,
          custom: page.custom,
          assisted: setup.ok && setup.value.assisted === true,
          entrants: { create: { ...seat, sender: true } },
        },
      });
      return challenge.token;
    });
    return { page, token };
  }

  /** Whether the user's seat in this game is compared on a challenge's page. */
  async isEntered(user: User, gameId: string): Promise<boolean> {
    return (
      (await this.context.db.entrant.count({ where: { gameId, seat: { userId: user.id } } })) > 0
    );
  }

  async compare(token: string, user: User | undefined): Promise<Comparison | null> {
    const challenge = await this.#find(token);
    return challenge && compare(this.context.db, challenge, user);
  }

  /** Enters the user, with the game that they have on this deal or else a new one. Returns its id. */
  async accept(token: string, user: User, today: Day): Promise<string | null> {
    const challenge = await this.#find(token);
    if (!challenge) return null;
    const { puzzle, preset, custom, assisted } = challenge;

    return this.context.db.$transaction(async (tx) => {
      await lockUser(tx, user.id);
      await lockPuzzles(tx, [puzzle.id]);
      // It goes with its last player, who may just have left.
      if ((await tx.challenge.count({ where: { token } })) === 0) return null;

      // A daily that is still open to them is their one try at it, and no rehearsal for it.
      const day = puzzle.day !== null && puzzle.day >= today ? puzzle.day : null;
      const mode = day ? 'daily' : 'challenge';
      const setup = {
        puzzle,
        mode,
        day,
        choice: { preset, options: {} },
        custom,
        assisted,
        userIds: [user.id],
      } as const;
      const tried = await countedTry(tx, user.id, puzzle.id);
      const gameId = tried?.gameId ?? (await this.store.create(tx, setup));
      const entrant = { token, gameId, position: tried?.position ?? 0 };
      await tx.entrant.upsert({
        where: { token_gameId_position: entrant },
        create: { ...entrant, sender: false },
        update: {},
      });
      return gameId;
    });
  }

  #find(token: string): Promise<(ChallengeRow & { puzzle: PuzzleRow }) | null> {
    return this.context.db.challenge.findUnique({ where: { token }, include: { puzzle: true } });
  }
}
