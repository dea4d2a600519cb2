import type { Transaction } from '../../db/client.ts';
import { lockUsers } from '../../db/locks.ts';
import { recount } from '../history/tallies.ts';
import { restand } from '../together/standings.ts';

/** Where both tried the same daily, the try that began first is the one that counts. */
async function keepFirstTries(tx: Transaction, userIds: string[]): Promise<void> {
  const tries = await tx.seat.findMany({
    where: { userId: { in: userIds }, day: { not: null } },
    orderBy: { startedAt: 'asc' },
    select: { gameId: true, kind: true, day: true },
  });
  const seen = new Set<string>();
  for (const { gameId, kind, day } of tries) {
    if (seen.has(`${kind} ${day}`))
      await tx.seat.updateMany({ where: { gameId }, data: { day: null } });
    seen.add(`${kind} ${day}`);
  }
}

/**
 * Moves a guest's games and lobbies to an account. At a table where both sit, the guest's place is
 * left behind: one person with two seats would see both sides' secrets.
 */
export async function adoptGuest(
  tx: Transaction,
  guestId: string,
  accountId: string,
  now: Date,
): Promise<void> {
  await lockUsers(tx, [guestId, accountId], now);
  await keepFirstTries(tx, [guestId, accountId]);

  const data = { userId: accountId };
  await tx.seat.updateMany({ where: { userId: guestId, game: { seats: { none: data } } }, data });
  await tx.tableMember.updateMany({
    where: { userId: guestId, table: { members: { none: data } } },
    data,
  });
  await recount(tx, accountId);
  await restand(tx, [accountId], now);
}
