import type { Core } from '../../core/index.ts';
import { isDuplicate } from '../../db/errors.ts';
import { lockUser } from '../../db/locks.ts';
import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { checkEmail, checkPassword, normaliseEmail } from './credentials.ts';
import { hashPassword } from './passwords.ts';

const DONE = ok(null);

/** Runs a write that gives a user an e-mail address. */
export async function unlessEmailTaken(write: Promise<unknown>): Promise<Result<null>> {
  try {
    await write;
    return DONE;
  } catch (error) {
    if (!isDuplicate(error)) throw error;
    return refuse(msg('That address already has an account.'), 'email');
  }
}

/** A reset link that went to the old address stops working. */
export async function changeEmail(core: Core, id: string, text: string): Promise<Result<null>> {
  const email = checkEmail(text);
  if (!email.ok) return email;
  return unlessEmailTaken(
    core.transaction(async (tx) => {
      await lockUser(tx, id);
      await tx.user.updateMany({ where: { id }, data: { email: email.value } });
      await tx.passwordReset.deleteMany({ where: { userId: id } });
    }),
  );
}

/** Ends every login, and any reset link. */
export async function changePassword(core: Core, id: string, text: string): Promise<Result<null>> {
  const password = await checkPassword(text);
  if (!password.ok) return password;
  const passwordHash = await hashPassword(password.value, core.config.passwordCost);
  await core.transaction(async (tx) => {
    await lockUser(tx, id);
    await tx.user.updateMany({ where: { id }, data: { passwordHash } });
    await tx.passwordReset.deleteMany({ where: { userId: id } });
    await core.sessions.endAll(tx, id);
  });
  return DONE;
}

export async function logOutEverywhere({ transaction, sessions }: Core, id: string): Promise<void> {
  await transaction(async (tx) => {
    await lockUser(tx, id);
    await sessions.endAll(tx, id);
  });
}

export async function accountWith({ db }: Core, address: string): Promise<string | undefined> {
  return (await db.user.findUnique({ where: { email: normaliseEmail(address) } }))?.id;
}
