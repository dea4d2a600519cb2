import type { Transaction } from './client.ts';

/**
 * Makes other transactions on these users wait until this one ends. Take this lock before any on a
 * game or a seat: one order for everyone is what rules out a deadlock.
 */
export async function lockUsers(tx: Transaction, ids: readonly string[], now: Date): Promise<void> {
  for (const id of ids.toSorted())
    await tx.user.updateMany({ where: { id }, data: { seenAt: now } });
}
