import type { Prisma, StandingRow } from '../../db/client.ts';
import { lockUsers } from '../../db/locks.ts';
import type { User } from '../../core/identity/user.ts';
import type { Context } from '../../core/context.ts';
import { updateStandings } from './standings.ts';

const TOP = 20;
const USERS_A_BATCH = 20;
const MOST_ROUNDS = 6;

export interface Line {
  /** Equal scores share a rank. */
  rank: number;
  userId: string;
  name: string;
  score: number;
  own: boolean;
}

export class Leaderboards {
  constructor(private readonly context: Context) {}

  /** The top lines, followed by the user's own if it is further down. */
  async lines(board: string, period: string, user: User | undefined): Promise<Line[]> {
    const { standing } = this.context.db;
    const where = { board, period };
    if (user) await this.#refresh({ userId: user.id });
    const top = await this.#top(where);
    const lines = top.map(({ score, userId, user: { name } }) => ({
      rank: top.findIndex((line) => line.score === score) + 1,
      userId,
      name,
      score,
      own: userId === user?.id,
    }));
    if (!user || lines.some((line) => line.own)) return lines;

    const own = await standing.findUnique({
      where: { userId_board_period: { ...where, userId: user.id } },
    });
    if (!own) return lines;
    const ahead = await standing.count({ where: { ...where, score: { gt: own.score } } });
    return [
      ...lines,
      { rank: ahead + 1, userId: user.id, name: user.name, score: own.score, own: true },
    ];
  }

  /** Rewrites a few of the lines that time has outdated. Returns whether there were any. */
  refreshSome(): Promise<boolean> {
    return this.#refresh({});
  }

  /** An outdated score can only fall, so once the top lines are fresh they are the true top. */
  async #top(
    where: Prisma.StandingWhereInput,
  ): Promise<(StandingRow & { user: { name: string } })[]> {
    for (let rounds = 1; ; rounds++) {
      const top = await this.context.db.standing.findMany({
        where,
        orderBy: [{ score: 'desc' }, { userId: 'asc' }],
        take: TOP,
        include: { user: { select: { name: true } } },
      });
      const time = this.context.now().toISOString();
      const stale = top.filter(({ staleFrom }) => staleFrom <= time).map(({ userId }) => userId);
      // Past this many, the sweep is left to do the rest.
      if (stale.length === 0 || rounds === MOST_ROUNDS) return top;
      await this.#refresh({ ...where, userId: { in: stale } });
    }
  }

  async #refresh(where: Prisma.StandingWhereInput): Promise<boolean> {
    const { db, transaction, now } = this.context;
    const stale = await db.standing.findMany({
      where: { ...where, staleFrom: { lte: now().toISOString() } },
      orderBy: { staleFrom: 'asc' },
      take: USERS_A_BATCH,
      select: { userId: true },
    });
    if (stale.length === 0) return false;

    const userIds = [...new Set(stale.map(({ userId }) => userId))];
    await transaction(async (tx) => {
      await lockUsers(tx, userIds);
      await updateStandings(tx, userIds, now());
    });
    return true;
  }
}
