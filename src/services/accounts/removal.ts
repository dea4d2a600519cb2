import type { Prisma, Transaction } from '../../db/client.ts';
import { lockPuzzles, lockUsers } from '../../db/locks.ts';
import type { Context } from '../context.ts';
import type { Play } from '../play/play.ts';
import type { Lobbies } from '../together/lobbies.ts';
import { normaliseEmail } from './credentials.ts';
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
    private readonly lobbies: Lobbies,
  ) {}

  /** Returns whether there was such an account. */
  async removeByEmail(text: string): Promise<boolean> {
    const email = normaliseEmail(text);
    const user = await this.context.db.user.findUnique({ where: { email } });
    return user !== null && this.remove(user.id, { email });
  }

  /** Returns false, and does nothing, unless `onlyIf` still holds under the user's lock. */
  async remove(userId: string, onlyIf: Prisma.UserWhereInput = {}): Promise<boolean> {
    const begun = await this.context.notices.announcing(sessionsOf(userId), async (tx) => {
      await lockUsers(tx, [userId]);
      const due = await tx.user.count({ where: { ...onlyIf, id: userId, removedAt: null } });
      if (due) await this.shutOut(tx, userId);
      return due > 0;
    });
    if (begun) await this.finish(userId);
    return begun;
  }

  /** The first step. Whoever calls holds the user's lock, and calls `finish` after committing. */
  async shutOut(tx: Transaction, userId: string): Promise<void> {
    const data = { removedAt: this.context.now(), email: null, passwordHash: null };
    await tx.user.updateMany({ where: { id: userId }, data });
    await tx.session.deleteMany({ where: { userId } });
    await tx.passwordReset.deleteMany({ where: { userId } });
    await tx.standing.deleteMany({ where: { userId } });
  }

  async finish(userId: string): Promise<void> {
    const { db } = this.context;
    for (const { token } of await db.tableMember.findMany({ where: { userId } }))
      await this.lobbies.leave(token, userId);
    const atTables = await db.seat.findMany({
      where: { userId, status: 'playing', game: { mode: 'table' } },
    });
    for (const { gameId } of atTables) await this.play.resign(userId, gameId);

    while (await db.$transaction((tx) => removeSome(tx, userId))) await new Promise(setImmediate);
  }
}

/** Removes some of the user's seats and, after the last, the user. Returns whether any are left. */
async function removeSome(tx: Transaction, userId: string): Promise<boolean> {
  await lockUsers(tx, [userId]);
  const seats = await tx.seat.findMany({
    where: { userId },
    take: BATCH,
    select: { gameId: true, position: true, dealId: true, game: { select: { puzzleId: true } } },
  });
  const gameId = { in: seats.map((seat) => seat.gameId) };
  const puzzleIds = [
    ...new Set(seats.flatMap(({ game, dealId }) => [game.puzzleId, dealId ?? []].flat())),
  ];
  // Otherwise two who leave one deal together would each leave it to the other.
  await lockPuzzles(tx, puzzleIds);

  await tx.game.deleteMany({
    where: { id: gameId, seats: { none: { gameId, userId: { not: userId } } } },
  });
  // A game that someone else also played stays theirs, with a nameless seat in it.
  await tx.seat.updateMany({ where: { userId, gameId }, data: { userId: null, name: null } });
  await tx.review.deleteMany({ where: { gameId, seat: { gameId, userId: null } } });
  await tx.entrant.deleteMany({ where: { gameId, seat: { gameId, userId: null } } });
  await tx.challenge.deleteMany({ where: { puzzleId: { in: puzzleIds }, entrants: { none: {} } } });
  await tx.puzzle.deleteMany({
    where: { id: { in: puzzleIds }, day: null, games: { none: {} }, challenges: { none: {} } },
  });

  if (seats.length < BATCH) await tx.user.deleteMany({ where: { id: userId } });
  return seats.length === BATCH;
}
