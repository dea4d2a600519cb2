import type { Transaction } from '../../db/client.ts';
import { lockUsers } from '../../db/locks.ts';
import { msg } from '../../engine/message.ts';
import { NotAllowed } from './not-allowed.ts';

/** Those who can act as admins now. */
export const ADMINS = { role: 'admin', removedAt: null, suspendedAt: null };

async function adminIds(tx: Transaction): Promise<string[]> {
  return (await tx.user.findMany({ where: ADMINS, select: { id: true } })).map(({ id }) => id);
}

/** Locks every admin along with these users, so that two admins cannot each leave the site to the other. */
export async function lockWithAdmins(tx: Transaction, ids: readonly string[]): Promise<void> {
  await lockUsers(tx, [...ids, ...(await adminIds(tx))]);
}

/** Call it after `lockWithAdmins`, and before removing, suspending or demoting a user. */
export async function keepAnAdmin(tx: Transaction, leavingId: string): Promise<void> {
  const ids = await adminIds(tx);
  if (ids.length === 1 && ids[0] === leavingId)
    throw new NotAllowed(
      msg('That would leave the site with no admin. Make someone else an admin first.'),
    );
}
