import { isDuplicate } from '../../db/errors.ts';
import { newId } from '../../db/ids.ts';
import { refuse, type Refusal } from '../../engine/result.ts';
import type { Context } from '../context.ts';
import { restand } from '../together/standings.ts';
import { adoptGuest } from './adopt.ts';
import { checkEmail, checkName, checkPassword, normaliseEmail } from './credentials.ts';
import { hashPassword, passwordMatches } from './passwords.ts';
import type { Removal } from './removal.ts';
import type { User } from './user.ts';

export const EMAIL_TAKEN = refuse('That address already has an account.', 'email');

export interface SignUp {
  email: string;
  name: string;
  password: string;
}

/** Who people are: guests, signing up and logging in. */
export class Accounts {
  constructor(
    private readonly context: Context,
    private readonly removal: Removal,
  ) {}

  async find(id: string): Promise<User | null> {
    const row = await this.context.db.user.findUnique({
      where: { id },
      select: { name: true, email: true, prefs: true },
    });
    if (!row) return null;
    const { theme = 'system', timeZone = null, listed = true } = row.prefs ?? {};
    return { id, name: row.name, email: row.email, theme, timeZone, listed };
  }

  async createGuest(timeZone: string | null): Promise<User> {
    return this.#get(await this.#create({ name: 'Guest' }, timeZone));
  }

  /** A guest who signs up stays the same user, and so keeps their games. */
  async signUp(
    form: SignUp,
    guest: User | null,
    timeZone: string | null,
  ): Promise<User | Refusal[]> {
    const email = checkEmail(form.email);
    const name = checkName(form.name);
    const password = await checkPassword(form.password);
    if (!email.ok || !name.ok || !password.ok) return [email, name, password].filter((r) => !r.ok);

    const { config } = this.context;
    const passwordHash = await hashPassword(password.value, config.passwordCost);
    const data = { email: email.value, name: name.value, passwordHash };
    try {
      const promoted = guest && (await this.#promote(guest.id, data));
      return await this.#get(promoted ? guest.id : await this.#create(data, timeZone));
    } catch (error) {
      if (isDuplicate(error)) return [EMAIL_TAKEN];
      throw error;
    }
  }

  /** An unknown address and a wrong password both give null, after the same work. */
  async authenticate(email: string, password: string): Promise<User | null> {
    const { db, config } = this.context;
    const row = await db.user.findUnique({ where: { email: normaliseEmail(email) } });
    const matches = await passwordMatches(password, row?.passwordHash, config.passwordCost);
    return row && matches ? this.find(row.id) : null;
  }

  /** Moves a guest's games to the account that they have logged in to. */
  async adopt(guest: User, account: User): Promise<void> {
    const { db, now } = this.context;
    await db.$transaction((tx) => adoptGuest(tx, guest.id, account.id, now()));
    await this.removal.remove(guest.id);
  }

  /** False if the guest has gone, or has signed up in another tab. */
  #promote(id: string, data: { name: string }): Promise<boolean> {
    const { db, now } = this.context;
    return db.$transaction(async (tx) => {
      const { count } = await tx.user.updateMany({ where: { id, email: null }, data });
      await restand(tx, [id], now());
      return count === 1;
    });
  }

  async #create(data: { name: string }, timeZone: string | null): Promise<string> {
    const id = newId();
    const now = this.context.now();
    await this.context.db.user.create({
      data: { ...data, id, createdAt: now, seenAt: now, prefs: { create: { timeZone } } },
    });
    return id;
  }

  async #get(id: string): Promise<User> {
    const user = await this.find(id);
    if (!user) throw new Error('The user has just been deleted');
    return user;
  }
}
