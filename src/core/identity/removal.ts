import type { Prisma, Transaction } from '../../db/client.ts';
import { lockPuzzles, lockUsers } from '../../db/locks.ts';
import type { Message } from '../../engine/message.ts';
import type { Context } from '../context.ts';
import { modesWhere } from '../play/modes.ts';
import type { Play } from '../play/play.ts';
import { keepAnAdmin, lockWithAdmins } from './admins.ts';
import { sessionsOf } from './sessions.ts';

const BATCH = 50;

/**
 * Deleting a user, with all that is theirs alone. One transaction shuts them out. Their games then
 * go in small steps, so that others can play meanwhile, and the sweep resumes whatever is cut short.
 */
export class Removal {
  constructor(
    private readonly context: Context,
    private readonly play: Play,
  ) {}

  /** Returns false, and does nothing, unless `onlyIf` still holds under the user's lock. Throws for the last admin. */
  async remove(userId: string, onlyIf: Prisma.UserWhereInput = {}): Promise<boolean> {
    const ids = await this.withDependants(userId);
    const begun = await this.context.transaction(async (tx) => {
      await lockWithAdmins(tx, ids);
      await keepAnAdmin(tx, userId);
      const due = await tx.user.count({ where: { ...onlyIf, id: userId, removedAt: null } });
      if (due) await this.shutOut(tx, userId);
      return due > 0;
    });
    if (begun) await this.finishAll(ids);
    return begun;
  }

  /** The user, and any who might go with them. */
  async withDependants(userId: string): Promise<string[]> {
    const ids = [userId];
    for (const feature of this.context.handlers)
      ids.push(...((await feature.dependants?.(userId)) ?? []));
    return ids;
  }

  /** What would go besides the user's own things, in sentences. */
  async warnings(userId: string): Promise<Message[]> {
    const warnings: Message[] = [];
    for (const feature of this.context.handlers)
      warnings.push(...((await feature.goesWithUser?.(userId)) ?? []));
    return warnings;
  }

  /** Finishes with those of these users who have been shut out. */
  async finishAll(ids: string[]): Promise<void> {
    const where = { id: { in: ids }, removedAt: { not: null } };
    for (const { id } of await this.context.db.user.findMany({ where, select: { id: true } })) {
      await this.finish(id);
      await new Promise(setImmediate);
    }
  }

  /** The first step. Whoever calls holds the user's lock, and calls `finish` after committing. */
  async shutOut(tx: Transaction, userId: string): Promise<void> {
    const { now, announcements, handlers } = this.context;
    const data = { removedAt: now(), email: null, passwordHash: null };
    await tx.user.updateMany({ where: { id: userId }, data });
    await tx.session.deleteMany({ where: { userId } });
    await announcements.announce(tx, sessionsOf(userId));
    for (const feature of handlers) await feature.userRemoved?.(tx, userId);
  }

  async finish(userId: string): Promise<void> {
    const { db, transaction } = this.context;
    // Others are waiting for them in these.
    const live = await db.seat.findMany({
      where: { userId, status: 'playing', game: { mode: { in: modesWhere('live') } } },
    });
    for (const { gameId } of live) await this.play.resign(userId, gameId);

    while (await transaction((tx) => this.#removeSome(tx, userId))) await new Promise(setImmediate);
  }

  /** Removes some of the user's seats and, after the last, the user. Returns whether any are left. */
  async #removeSome(tx: Transaction, userId: string): Promise<boolean> {
    await lockUsers(tx, [userId]);
    const seats = await tx.seat.findMany({
      where: { userId },
      take: BATCH,
      select: { gameId: true, dealId: true, game: { select: { puzzleId: true } } },
    });
    const gameIds = seats.map(({ gameId }) => gameId);
    const puzzleIds = seats.flatMap(({ game, dealId }) => [game.puzzleId, dealId ?? []].flat());
    if (seats.length > 0) await this.#leaveGames(tx, userId, gameIds, puzzleIds);
    if (seats.length < BATCH) await tx.user.deleteMany({ where: { id: userId } });
    return seats.length === BATCH;
  }

  async #leaveGames(
    tx: Transaction,
    userId: string,
    gameIds: string[],
    puzzleIds: string[],
  ): Promise<void> {
    // Otherwise two who leave one deal together would each leave it to the other.
    await lockPuzzles(tx, puzzleIds);
    const gameId = { in: gameIds };
    await tx.game.deleteMany({
      where: { id: gameId, seats: { none: { gameId, userId: { not: userId } } } },
    });
    // A game that someone else also played stays theirs, with a nameless seat in it.
    await tx.seat.updateMany({ where: { userId, gameId }, data: { userId: null, name: null } });

    const inUse: string[] = [];
    for (const feature of this.context.handlers) {
      await feature.seatsRemoved?.(tx, gameIds, puzzleIds);
      inUse.push(...((await feature.puzzlesInUse?.(tx, puzzleIds)) ?? []));
    }
    const unused = puzzleIds.filter((id) => !inUse.includes(id));
    await tx.puzzle.deleteMany({ where: { id: { in: unused }, games: { none: {} } } });
  }
}
