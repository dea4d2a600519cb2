import type { Prisma } from '../db/client.ts';
import { daysBefore } from './calendar.ts';
import type { Core } from './index.ts';

export const GUEST_DAYS = 30;
const BATCH = 100;

async function eachUser(
  { db }: Core,
  where: Prisma.UserWhereInput,
  remove: (id: string) => Promise<unknown>,
): Promise<void> {
  for (;;) {
    const users = await db.user.findMany({ where, take: BATCH, select: { id: true } });
    if (users.length === 0) return;
    for (const { id } of users) {
      await remove(id);
      await new Promise(setImmediate);
    }
  }
}

/** Clears what has expired. Any number of instances may run it at once. */
export async function sweep(core: Core): Promise<void> {
  const { db, now, handlers, removal } = core;
  await db.session.deleteMany({ where: { expiresAt: { lte: now() } } });
  await db.handshake.deleteMany({ where: { expiresAt: { lte: now() } } });
  await eachUser(core, { removedAt: { not: null } }, (id) => removal.finish(id));
  // A day more than is promised, because a visit is recorded only once a day.
  const seenAt = { lt: daysBefore(now(), GUEST_DAYS + 1) };
  const idle = { kind: 'guest', removedAt: null, seenAt };
  await eachUser(core, idle, (id) => removal.remove(id, idle));
  // Last, so that no feature's failure can keep a deleted user's games.
  for (const feature of handlers) await feature.sweep?.();
}
