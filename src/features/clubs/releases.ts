// A single-use link with which a private member becomes an ordinary account.
import { createHmac } from 'node:crypto';
import type { Admission } from '../../core/identity/admission.ts';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { digest } from '../../db/ids.ts';
import { lockUsers } from '../../db/locks.ts';
import { msg } from '../../engine/message.ts';
import { HttpError, noSuchPage } from '../../web/http-error.ts';
import type { AccountDetails } from '../accounts/index.ts';
import { change, privateAmong, type Lead } from './leading.ts';
import { clubTopic, lockClub } from './membership.ts';

export const RELEASE_DAYS = 7;

export interface Release {
  userId: string;
  name: string;
  clubId: string;
  vouched: boolean;
}

/** Made from the leader's cookie, so that their page can show it again though only its hash is stored. */
export function releaseToken(sessionToken: string, userId: string, ticket: string): string {
  return createHmac('sha256', sessionToken).update(`release ${userId} ${ticket}`).digest('hex');
}

/** Ends any earlier link. With null, that is all that it does. */
export function setRelease(
  lead: Lead,
  userId: string,
  link: { token: string; vouched: boolean } | null,
): Promise<void> {
  return change(lead, { userIds: [userId] }, async (tx, people) => {
    if (privateAmong(people, [userId]).length === 0) throw noSuchPage();
    await tx.release.deleteMany({ where: { userId } });
    if (!link) return;
    const expiresAt = new Date(lead.core.now().getTime() + RELEASE_DAYS * 86_400_000);
    await tx.release.createMany({
      data: { userId, tokenHash: digest(link.token), vouched: link.vouched, expiresAt },
    });
  });
}

/** Throws a 410 unless the link still works. */
export async function requireRelease(
  { now }: Core,
  tx: Transaction,
  token: string,
): Promise<Release> {
  const found = await tx.release.findFirst({
    where: {
      tokenHash: digest(token),
      expiresAt: { gt: now() },
      user: { removedAt: null, suspendedAt: null },
    },
    include: { user: { select: { name: true, homeClubId: true } } },
  });
  if (!found?.user.homeClubId)
    throw new HttpError(
      410,
      msg(
        'This link has been used, or no longer works. If you have made your account, log in. If not, ask your club’s leader for a new link.',
      ),
    );
  return {
    userId: found.userId,
    name: found.user.name,
    clubId: found.user.homeClubId,
    vouched: found.vouched,
  };
}

/** They keep their games and their place in the club. */
export function release(
  core: Core,
  { userId, token }: { userId: string; token: string },
  admission: Admission,
  details: AccountDetails,
): Promise<void> {
  return core.transaction(async (tx) => {
    await lockUsers(tx, [userId]);
    const { clubId } = await requireRelease(core, tx, token);
    await lockClub(tx, clubId);
    const data = { ...details, kind: admission.kind, homeClubId: null };
    await tx.user.updateMany({ where: { id: userId }, data });
    await admission.spend?.(tx, userId);
    await tx.prefs.updateMany({ where: { userId }, data: { listed: false } });
    await tx.release.deleteMany({ where: { userId } });
    await tx.loginCard.deleteMany({ where: { userId } });
    await core.sessions.endAll(tx, userId);
    for (const feature of core.handlers) await feature.userChanged?.(tx, userId);
    await core.announcements.announce(tx, clubTopic(clubId));
  });
}
