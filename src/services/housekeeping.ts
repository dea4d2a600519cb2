import type { Prisma } from '../db/client.ts';
import type { Removal } from './accounts/removal.ts';
import type { Context } from './context.ts';
import type { Leaderboards } from './together/leaderboards.ts';
import { LOBBY_DAYS } from './together/lobbies.ts';

export const GUEST_DAYS = 30;
const BATCH = 100;

/** Clears what has expired. Any number of instances may run it at once. */
export class Housekeeping {
  constructor(
    private readonly context: Context,
    private readonly removal: Removal,
    private readonly leaderboards: Leaderboards,
  ) {}

  async run(): Promise<void> {
    const { db, now } = this.context;
    await db.session.deleteMany({ where: { expiresAt: { lte: now() } } });
    await db.passwordReset.deleteMany({ where: { expiresAt: { lte: now() } } });
    await db.table.deleteMany({
      where: { gameId: null, createdAt: { lt: this.#daysAgo(LOBBY_DAYS) } },
    });
    while (await this.leaderboards.refreshSome()) await new Promise(setImmediate);

    await this.#clear({ removedAt: { not: null } }, (id) => this.removal.finish(id));
    // A day more than is promised, because a visit is recorded only once a day.
    const idle = { email: null, removedAt: null, seenAt: { lt: this.#daysAgo(GUEST_DAYS + 1) } };
    await this.#clear(idle, (id) => this.removal.remove(id, idle));
  }

  async #clear(
    where: Prisma.UserWhereInput,
    remove: (id: string) => Promise<unknown>,
  ): Promise<void> {
    for (;;) {
      const users = await this.context.db.user.findMany({
        where,
        take: BATCH,
        select: { id: true },
      });
      if (users.length === 0) return;
      for (const { id } of users) {
        await remove(id);
        await new Promise(setImmediate);
      }
    }
  }

  #daysAgo(days: number): Date {
    return new Date(this.context.now().getTime() - days * 86_400_000);
  }
}
