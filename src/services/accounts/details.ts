import { isDuplicate } from '../../db/errors.ts';
import { lockUser } from '../../db/locks.ts';
import { ok, type Result } from '../../engine/result.ts';
import type { Context } from '../context.ts';
import { EMAIL_TAKEN } from './accounts.ts';
import { checkEmail, checkName, checkPassword } from './credentials.ts';
import { hashPassword } from './passwords.ts';
import { sessionsOf } from './sessions.ts';

const DONE = ok(null);

/** Changes to an account. The caller has checked the current password where that is needed. */
export class Details {
  constructor(private readonly context: Context) {}

  async rename(id: string, text: string): Promise<Result<null>> {
    const name = checkName(text);
    if (!name.ok) return name;
    await this.context.db.user.updateMany({ where: { id }, data: { name: name.value } });
    return DONE;
  }

  /** A reset link that went to the old address stops working. */
  async changeEmail(id: string, text: string): Promise<Result<null>> {
    const { db } = this.context;
    const email = checkEmail(text);
    if (!email.ok) return email;
    try {
      await db.$transaction(async (tx) => {
        await lockUser(tx, id);
        await tx.user.updateMany({ where: { id }, data: { email: email.value } });
        await tx.passwordReset.deleteMany({ where: { userId: id } });
      });
      return DONE;
    } catch (error) {
      if (isDuplicate(error)) return EMAIL_TAKEN;
      throw error;
    }
  }

  /** Ends every login, and any reset link. */
  async changePassword(id: string, text: string): Promise<Result<null>> {
    const { notices, config } = this.context;
    const password = await checkPassword(text);
    if (!password.ok) return password;
    const passwordHash = await hashPassword(password.value, config.passwordCost);
    await notices.announcing(sessionsOf(id), async (tx) => {
      await lockUser(tx, id);
      await tx.user.updateMany({ where: { id }, data: { passwordHash } });
      await tx.passwordReset.deleteMany({ where: { userId: id } });
      await tx.session.deleteMany({ where: { userId: id } });
    });
    return DONE;
  }
}
