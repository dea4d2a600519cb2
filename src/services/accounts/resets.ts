import { siteAddress } from '../../config.ts';
import { digest, newSecret } from '../../db/ids.ts';
import { ok, type Result } from '../../engine/result.ts';
import type { Context } from '../context.ts';
import { sendMail } from '../mail.ts';
import { checkPassword, normaliseEmail } from './credentials.ts';
import type { Details } from './details.ts';

export const RESET_MINUTES = 60;

/** Single-use links for a forgotten password. An account has at most one at a time. */
export class Resets {
  constructor(
    private readonly context: Context,
    private readonly details: Details,
  ) {}

  /** Null if the address has no account. The link comes from the settings, never from a request. */
  async createLink(email: string): Promise<string | null> {
    const { db, config, now } = this.context;
    const user = await db.user.findUnique({ where: { email: normaliseEmail(email) } });
    if (!user) return null;

    const token = newSecret();
    const reset = {
      tokenHash: digest(token),
      expiresAt: new Date(now().getTime() + RESET_MINUTES * 60_000),
    };
    await db.passwordReset.upsert({
      where: { userId: user.id },
      create: { userId: user.id, ...reset },
      update: reset,
    });
    return `${siteAddress(config)}/reset-password/${token}`;
  }

  /** Never rejects, and need not be awaited: how long it takes would tell who has an account. */
  async emailLink(email: string): Promise<void> {
    const { config, log } = this.context;
    try {
      const link = await this.createLink(email);
      if (!link) return;
      await sendMail(config, normaliseEmail(email), 'Reset your Parlour password', [
        `To choose a new password for Parlour, open this link within ${RESET_MINUTES} minutes. It works once.`,
        link,
        'If you did not ask for this, ignore it. Your password stays as it is.',
      ]);
    } catch (error) {
      log.error({ reason: (error as Error).message }, 'Could not send a password reset e-mail');
    }
  }

  /** The id of the user whose link this is, while it still works. */
  async holder(token: string): Promise<string | undefined> {
    return (await this.context.db.passwordReset.findFirst({ where: this.#live(token) }))?.userId;
  }

  /** Gives the user's id, or null if the link no longer works. A refused password does not use it up. */
  async redeem(token: string, password: string): Promise<Result<string> | null> {
    const userId = await this.holder(token);
    if (!userId) return null;
    const checked = await checkPassword(password);
    if (!checked.ok) return checked;

    const { count } = await this.context.db.passwordReset.deleteMany({ where: this.#live(token) });
    if (count === 0) return null;
    await this.details.changePassword(userId, password);
    return ok(userId);
  }

  #live(token: string): { tokenHash: string; expiresAt: { gt: Date } } {
    return { tokenHash: digest(token), expiresAt: { gt: this.context.now() } };
  }
}
