import { lockUsers } from '../../db/locks.ts';
import type { Context } from '../context.ts';
import type { Play } from '../play/play.ts';
import type { Lobbies } from '../together/lobbies.ts';
import { normaliseEmail } from './credentials.ts';

const BATCH = 200;

/** Deleting a user, with all that is theirs alone. */
export class Removal {
  constructor(
    private readonly context: Context,
    private readonly play: Play,
    private readonly lobbies: Lobbies,
  ) {}

  /** Returns whether there was such an account. */
  async removeByEmail(email: string): Promise<boolean> {
    const user = await this.context.db.user.findUnique({ where: { email: normaliseEmail(email) } });
    if (user) await this.remove(user.id);
    return user !== null;
  }

  /** In small steps, so that others can play meanwhile. If it is cut short, it can be run again. */
  async remove(userId: string): Promise<void> {
    const { db } = this.context;
    for (const { token } of await db.tableMember.findMany({ where: { userId } }))
      await this.lobbies.leave(token, userId);
    const atTables = await db.seat.findMany({
      where: { userId, status: 'playing', game: { mode: 'table' } },
    });
    for (const { gameId } of atTables) await this.play.resign(userId, gameId);

    while ((await this.#removeSomeSeats(userId)) === BATCH) await new Promise(setImmediate);
    await db.user.deleteMany({ where: { id: userId } });
  }

  /** A game that someone else also played stays theirs, with a nameless seat in it. */
  #removeSomeSeats(userId: string): Promise<number> {
    const { db, now } = this.context;
    return db.$transaction(async (tx) => {
      await lockUsers(tx, [userId], now());
      const seats = await tx.seat.findMany({
        where: { userId },
        take: BATCH,
        select: { gameId: true, game: { select: { puzzleId: true } } },
      });
      const gameIds = { in: seats.map((seat) => seat.gameId) };
      const own = { userId, gameId: gameIds };
      const entered = await tx.entrant.findMany({
        where: { gameId: gameIds, seat: own },
        include: { challenge: true },
      });
      await tx.review.deleteMany({ where: { gameId: gameIds, seat: own } });
      await tx.entrant.deleteMany({ where: { gameId: gameIds, seat: own } });
      await tx.seat.updateMany({ where: own, data: { userId: null, name: null } });
      await tx.game.deleteMany({
        where: { id: gameIds, seats: { none: { gameId: gameIds, userId: { not: null } } } },
      });
      await tx.challenge.deleteMany({
        where: { token: { in: entered.map(({ token }) => token) }, entrants: { none: {} } },
      });
      const puzzleIds = [
        ...seats.map(({ game }) => game.puzzleId),
        ...entered.map(({ challenge }) => challenge.puzzleId),
      ];
      await tx.puzzle.deleteMany({
        where: { id: { in: puzzleIds }, day: null, games: { none: {} }, challenges: { none: {} } },
      });
      return seats.length;
    });
  }
}
