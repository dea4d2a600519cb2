// Single-use links for a forgotten password. An account has at most one at a time.
import { siteAddress } from '../../config.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { sendMail } from '../../core/mail.ts';
import type { Prisma, Transaction } from '../../db/client.ts';
import { digest, newSecret } from '../../db/ids.ts';
import { lockUsers } from '../../db/locks.ts';
import { msg } from '../../engine/message.ts';
import { ok, type Result } from '../../engine/result.ts';
import type { Language } from '../../web/language.ts';
import { accountWith, changePassword } from './accounts.ts';
import { checkPassword, normaliseEmail } from './credentials.ts';

export const RESET_MINUTES = 60;

const CLOSING = msg('If you did not ask for this, ignore it. Your password stays as it is.');

/** The path of a new link, which ends any earlier one. Whoever calls holds the user's lock. */
export async function newResetPath(
  { now }: Core,
  tx: Transaction,
  userId: string,
): Promise<string> {
  const token = newSecret();
  const reset = {
    tokenHash: digest(token),
    expiresAt: new Date(now().getTime() + RESET_MINUTES * 60_000),
  };
  await tx.passwordReset.upsert({ where: { userId }, create: { userId, ...reset }, update: reset });
  return `/reset-password/${token}`;
}

/** Null if the address has no account, or a suspended one. The link comes from the settings, never from a request. */
export async function createResetLink(core: Core, address: string): Promise<string | null> {
  const id = await accountWith(core, address);
  if (!id) return null;
  return core.transaction(async (tx) => {
    await lockUsers(tx, [id]);
    const where = { id, email: normaliseEmail(address), suspendedAt: null };
    if ((await tx.user.count({ where })) === 0) return null;
    return siteAddress(core.config) + (await newResetPath(core, tx, id));
  });
}

/** Never rejects, and need not be awaited: how long it takes would tell who has an account. */
export async function emailResetLink(core: Core, email: string, language: Language): Promise<void> {
  try {
    const link = await createResetLink(core, email);
    if (!link) return;
    const site = core.site.settings.name;
    const subject = msg('Reset your {site} password', { site });
    const opening = msg(
      'To choose a new password for {site}, open this link within {minutes} minutes. It works once.',
      { site, minutes: RESET_MINUTES },
    );
    const paragraphs = [opening, link, CLOSING].map((each) => language.text(each));
    await sendMail(core.config, normaliseEmail(email), language.text(subject), paragraphs);
  } catch (error) {
    core.log.error({ reason: (error as Error).message }, 'Could not send a password reset e-mail');
  }
}

function stillWorking({ now }: Core, token: string): Prisma.PasswordResetWhereInput {
  return { tokenHash: digest(token), expiresAt: { gt: now() } };
}

export type ResetHolder = Pick<User, 'id' | 'name' | 'email'>;

/** Whose link this is, while it still works. */
export async function resetHolder(core: Core, token: string): Promise<ResetHolder | undefined> {
  const select = { user: { select: { id: true, name: true, email: true } } };
  const where = stillWorking(core, token);
  return (await core.db.passwordReset.findFirst({ where, select }))?.user;
}

/** Gives the user's id, or null if the link no longer works. A refused password does not use it up. */
export async function redeemReset(
  core: Core,
  token: string,
  { id: userId }: ResetHolder,
  password: string,
): Promise<Result<string> | null> {
  const checked = await checkPassword(password);
  if (!checked.ok) return checked;

  const { count } = await core.db.passwordReset.deleteMany({ where: stillWorking(core, token) });
  if (count === 0) return null;
  await changePassword(core, userId, password);
  return ok(userId);
}
