// The one way in which an admin changes anything, and the log that it leaves.
import { daysBefore } from '../../core/calendar.ts';
import { ADMINS, lockWithAdmins } from '../../core/identity/admins.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import { forgetDeletedSubjects } from '../../db/admin-log.ts';
import type { Transaction } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import { msg, type Message } from '../../engine/message.ts';

export const LOG_DAYS = 365;

/** Null for the operator, at the command line. */
export type Actor = { id: string; name: string } | null;

export async function logAction(
  { now }: Core,
  tx: Transaction,
  actor: Actor,
  what: Message,
  subjectId: string | null = null,
): Promise<void> {
  await tx.adminAction.createMany({
    data: {
      id: newId(),
      at: now(),
      adminName: actor?.name ?? null,
      subjectId,
      what: JSON.stringify(what),
    },
  });
}

/**
 * Does the work with the actor and any subject locked, if the actor is still an admin. The work returns
 * what to log, or null if there was nothing to change.
 */
export async function act(
  core: Core,
  actor: Actor,
  subjectId: string | null,
  work: (tx: Transaction) => Promise<Message | null>,
): Promise<void> {
  const ids = subjectId ? await core.removal.withDependants(subjectId) : [];
  await core.transaction(async (tx) => {
    await lockWithAdmins(tx, ids);
    if (actor && (await tx.user.count({ where: { ...ADMINS, id: actor.id } })) === 0)
      throw new NotAllowed(msg('You are no longer an admin, so nothing was done.'));
    const what = await work(tx);
    if (what) await logAction(core, tx, actor, what, subjectId);
  });
}

export async function sweepLog({ db, now }: Core): Promise<void> {
  await db.adminAction.deleteMany({ where: { at: { lt: daysBefore(now(), LOG_DAYS) } } });
  await forgetDeletedSubjects(db);
}
