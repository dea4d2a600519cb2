// Which account each of the provider's people opens.
import { admit, type Admission } from '../../core/identity/admission.ts';
import type { Returner } from '../../core/identity/logins.ts';
import type { Core } from '../../core/index.ts';
import { isDuplicate } from '../../db/errors.ts';
import { lockUser } from '../../db/locks.ts';
import { SsoFailure } from './failure.ts';
import type { Person } from './person.ts';
import type { Provider } from './provider.ts';

/** Null if they have no account here. */
export async function returnerFor({ db }: Core, person: Person): Promise<Returner | null> {
  const { issuer, subject, label } = person;
  const found = await db.identity.findFirst({ where: { issuer, subject } });
  if (!found) return null;
  const where = { issuer, subject, userId: found.userId };
  return {
    userId: found.userId,
    async stillHolds(tx) {
      const { count } = await tx.identity.updateMany({ where, data: { label } });
      if (count === 0) throw new SsoFailure('unlinked');
    },
  };
}

/** Leave to make an account under the sign-up rule. The identity is stored with it, or neither is. */
export async function admitPerson(
  core: Core,
  { issuer, subject, label }: Person,
  address: string,
  invitation: string,
): Promise<Admission> {
  const admission = await admit(core, 'account', address, invitation);
  return {
    ...admission,
    async spend(tx, userId) {
      await tx.identity.createMany({ data: { issuer, subject, label, userId } });
      await admission.spend?.(tx, userId);
    },
  };
}

/** One from a provider that the site no longer uses is left out: it opens nothing. */
export async function identityOf(
  { db }: Core,
  provider: Provider,
  userId: string,
): Promise<{ issuer: string; label: string } | null> {
  const identities = await db.identity.findMany({ where: { userId } });
  return identities.find(({ issuer }) => provider.is(issuer)) ?? null;
}

export async function link(
  core: Core,
  { userId, sessionId }: { userId: string; sessionId: string },
  { issuer, subject, label }: Person,
): Promise<void> {
  try {
    await core.transaction(async (tx) => {
      await lockUser(tx, userId);
      // A new password may have ended that login while the provider was answering.
      if (!(await tx.session.count({ where: { id: sessionId, userId } })))
        throw new SsoFailure('another login');
      const own = await tx.identity.findFirst({ where: { userId, issuer } });
      if (!own) await tx.identity.createMany({ data: { issuer, subject, label, userId } });
      else if (own.subject !== subject) throw new SsoFailure('already linked');
    });
  } catch (error) {
    throw isDuplicate(error) ? new SsoFailure('linked elsewhere') : error;
  }
}

/** Whoever calls has checked the account's password, so it has another way in. */
export async function unlink(core: Core, userId: string): Promise<void> {
  await core.transaction(async (tx) => {
    await lockUser(tx, userId);
    await tx.identity.deleteMany({ where: { userId } });
    // A sign-on may be waiting at the second step.
    await tx.handshake.deleteMany({ where: { userId } });
  });
}
