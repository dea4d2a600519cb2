// How a site gets an admin when it has none: by a link that only the operator sees, or by a command.
import { ADMINS } from '../../core/identity/admins.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { digest, newSecret } from '../../db/ids.ts';
import { lockUser } from '../../db/locks.ts';
import { msg } from '../../engine/message.ts';
import { act, logAction } from './actions.ts';

export const LINK_HOURS = 24;
export const LINK_LAPSED = msg(
  'This link has expired or been used. While the site has no admin, starting it again prints a new one.',
);

/** The path of a new link, or null if there is an admin. Earlier links go on working: other instances printed them. */
export async function firstAdminPath({ db, now }: Core): Promise<string | null> {
  if (await db.user.count({ where: ADMINS })) return null;
  const token = newSecret();
  const expiresAt = new Date(now().getTime() + LINK_HOURS * 3_600_000);
  await db.adminLink.createMany({ data: { tokenHash: digest(token), expiresAt } });
  return `/first-admin/${token}`;
}

export async function linkWorks({ now }: Core, tx: Transaction, token: string): Promise<boolean> {
  const where = { tokenHash: digest(token), expiresAt: { gt: now() } };
  return (
    (await tx.adminLink.count({ where })) > 0 && (await tx.user.count({ where: ADMINS })) === 0
  );
}

/** Whoever calls holds the user's lock. */
export async function spendLink(
  core: Core,
  tx: Transaction,
  token: string,
  id: string,
): Promise<void> {
  // Of two who come at once, the second finds nothing left to delete.
  const won = (await linkWorks(core, tx, token)) && (await tx.adminLink.deleteMany()).count > 0;
  if (!won) throw new NotAllowed(LINK_LAPSED);
  const { name } = await tx.user.update({ where: { id }, data: { role: 'admin' } });
  await logAction(core, tx, { id, name }, msg('Became the first admin.'), id);
}

export function claimLink(core: Core, token: string, id: string): Promise<void> {
  return core.transaction(async (tx) => {
    await lockUser(tx, id);
    await spendLink(core, tx, token, id);
  });
}

/** For the operator, so it also lifts a suspension. */
export function makeAdmin(core: Core, id: string): Promise<void> {
  return act(core, null, id, async (tx) => {
    const { name } = await tx.user.update({
      where: { id },
      data: { role: 'admin', suspendedAt: null },
    });
    await tx.adminLink.deleteMany();
    for (const feature of core.handlers) await feature.userChanged?.(tx, id);
    return msg('Made {name} an admin.', { name });
  });
}
