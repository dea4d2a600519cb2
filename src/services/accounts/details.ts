import { isDuplicate } from '../../db/errors.ts';
import { ok, type Result } from '../../engine/result.ts';
import type { Context } from '../context.ts';
import { EMAIL_TAKEN } from './accounts.ts';
import { checkEmail, checkName, checkPassword } from './credentials.ts';
import { hashPassword } from './passwords.ts';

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
      await db.$transaction([
        db.user.updateMany({ where: { id }, data: { email: email.value } }),
        db.passwordReset.deleteMany({ where: { userId: id } }),
      ]);
      return DONE;
    } catch (error) {
      if (isDuplicate(error)) return EMAIL_TAKEN;
      throw error;
    }
  }

  /** Ends every login, and any reset link. */
  async changePassword(id: string, text: string): Promise<Result<null>> {
    const { db, config } = this.context;
    const password = await checkPassword(text);
    if (!password.ok) return password;
    const passwordHash = await hashPassword(password.value, config.passwordCost);
    await db.$transaction([
      db.user.updateMany({ where: { id }, data: { passwordHash } }),
      db.passwordReset.deleteMany({ where: { userId: id } }),
      db.session.deleteMany({ where: { userId: id } }),
    ]);
    return DONE;
  }

  async logOutEverywhere(userId: string): Promise<void> {
    await this.context.db.session.deleteMany({ where: { userId } });
  }
}
