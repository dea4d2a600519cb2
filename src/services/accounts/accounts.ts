import type { Transaction } from '../../db/client.ts';
import { isDuplicate } from '../../db/errors.ts';
import { newId } from '../../db/ids.ts';
import { lockUsers, UserGone } from '../../db/locks.ts';
import { refuse, type Refusal } from '../../engine/result.ts';
import type { Context } from '../context.ts';
import { restand } from '../together/standings.ts';
import { checkEmail, checkName, checkPassword, normaliseEmail } from './credentials.ts';
import { mergeGuest } from './merge.ts';
import { hashPassword, passwordMatches } from './passwords.ts';
import type { Removal } from './removal.ts';
import { sessionsOf, type Session, type Sessions } from './sessions.ts';
import type { User } from './user.ts';

export const EMAIL_TAKEN = refuse('That address already has an account.', 'email');

export interface SignUp {
  email: string;
  name: string;
  password: string;
}

/** Who people are: guests, signing up and logging in. Each way in gives a new session's token. */
export class Accounts {
  constructor(
    private readonly context: Context,
    private readonly sessions: Sessions,
    private readonly removal: Removal,
  ) {}

  createGuest(timeZone: string | null): Promise<{ user: User; token: string }> {
    return this.context.db.$transaction(async (tx) => {
      const user = await this.#create(tx, { name: 'Guest', email: null }, timeZone);
      return { user, token: await this.sessions.begin(tx, user.id) };
    });
  }

  /** A guest who signs up stays the same user, and so keeps their games. */
  async signUp(
    form: SignUp,
    current: Session | null,
    timeZone: string | null,
  ): Promise<string | Refusal[]> {
    const email = checkEmail(form.email);
    const name = checkName(form.name);
    const password = await checkPassword(form.password);
    if (!email.ok || !name.ok || !password.ok) return [email, name, password].filter((r) => !r.ok);

    const { config, db, now } = this.context;
    const passwordHash = await hashPassword(password.value, config.passwordCost);
    const data = { email: email.value, name: name.value, passwordHash };
    try {
      return await db.$transaction(async (tx) => {
        const [user] = await lockUsers(tx, current?.user ? [current.user.id] : []);
        if (current && user?.email === null) {
          await tx.user.updateMany({ where: { id: user.id }, data });
          await restand(tx, [user.id], now());
          // The old cookie works until the new one comes back, in case this answer never arrives.
          return this.sessions.begin(tx, user.id, { replaces: current.id });
        }
        if (current) await this.sessions.replace(tx, current.id);
        return this.sessions.begin(tx, (await this.#create(tx, data, timeZone)).id);
      });
    } catch (error) {
      if (isDuplicate(error)) return [EMAIL_TAKEN];
      throw error;
    }
  }

  /** Gives the account's id. An unknown address and a wrong password give null, after the same work. */
  async authenticate(email: string, password: string): Promise<string | null> {
    const { db, config } = this.context;
    const row = await db.user.findUnique({ where: { email: normaliseEmail(email) } });
    const matches = await passwordMatches(password, row?.passwordHash, config.passwordCost);
    return row && matches ? row.id : null;
  }

  /** The account gains the games of whoever is a guest in this session. */
  async logIn(accountId: string, current: Session | null): Promise<string> {
    const { notices, now, log } = this.context;
    const previousId = current?.user?.id ?? accountId;
    const { token, guest } = await notices.announcing(sessionsOf(previousId), async (tx) => {
      const users = await lockUsers(tx, [accountId, previousId]);
      if (!users.some(({ id }) => id === accountId)) throw new UserGone();
      // They may have signed up in another tab since this request began.
      const guest = users.find(({ email }) => email === null);
      const merged = guest && (await mergeGuest(tx, guest.id, accountId, now()));
      if (guest) await this.removal.shutOut(tx, guest.id);
      if (current) await this.sessions.replace(tx, current.id);
      const notice = merged?.secondTries ? 'second tries' : undefined;
      return { token: await this.sessions.begin(tx, accountId, { notice }), guest };
    });

    // The login stands either way, and the sweep would finish this.
    if (guest) {
      await this.removal.finish(guest.id).catch((err: unknown) => {
        log.warn({ err }, 'Could not clear a guest after their login');
      });
    }
    return token;
  }

  async #create(
    tx: Transaction,
    data: { name: string; email: string | null },
    timeZone: string | null,
  ): Promise<User> {
    const now = this.context.now();
    const { id, name, email } = await tx.user.create({
      data: { ...data, id: newId(), createdAt: now, seenAt: now },
    });
    const { theme, listed } = await tx.prefs.create({ data: { userId: id, timeZone } });
    return { id, name, email, theme, timeZone, listed };
  }
}
