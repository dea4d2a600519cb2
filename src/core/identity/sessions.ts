import type { Transaction } from '../../db/client.ts';
import { outageBehind } from '../../db/errors.ts';
import { digest, newSecret } from '../../db/ids.ts';
import {
  sessionFinder,
  type SessionFinder,
  type SessionWithUser,
} from '../../db/session-queries.ts';
import type { Message } from '../../engine/message.ts';
import type { Context } from '../context.ts';
import type { User } from './user.ts';

const DAY_MS = 86_400_000;
/** A login ends after this long without a visit. */
const SESSION_MS = 90 * DAY_MS;
/** How long a browser that has missed its new cookie is told so, and is not made a new guest. */
const REPLACED_MS = 10 * 60_000;

/** Things to tell the user on their next page. */
export interface Notice {
  /** For each deal that a login found tried twice, which try counts. */
  secondTries: Message[];
}

const stored = (notice: Notice | null): string | null => notice && JSON.stringify(notice);

/** One browser's login. */
export interface Session {
  id: string;
  /** Null if a login has replaced it, and the browser has not had the new cookie. */
  user: User | null;
  notice: Notice | null;
  /** Whether this visit has extended it, so that the cookie should be extended too. */
  extended: boolean;
}

function userIn(row: SessionWithUser, id: string): User {
  const { kind, role } = row as Pick<User, 'kind' | 'role'>;
  const { name, email, hidden, homeClubId } = row;
  const { theme, pictures, pageLanguage, puzzleLanguage, timeZone, listed } = row;
  const prefs = { theme, pictures, pageLanguage, puzzleLanguage, timeZone, listed };
  return { id, kind, role, name, email, hidden, homeClubId, inClub: row.clubId !== null, ...prefs };
}

/** The topic on which every instance hears that some of a user's sessions may have ended. */
export const sessionsOf = (userId: string): string => `sessions:${userId}`;

/** Logins. Each is written in the transaction that earns it, so neither can happen without the other. */
export class Sessions {
  readonly #find: SessionFinder;

  constructor(private readonly context: Context) {
    this.#find = sessionFinder(context.db);
  }

  /** Finds the session that a cookie's token names, and counts this as a visit. */
  async visit(token: string): Promise<Session | null> {
    const row = await this.#find(digest(token));
    if (!row || row.expiresAt <= this.context.now()) return null;
    const { id, replaces, expiresAt, userId } = row;
    const notice = row.notice === null ? null : (JSON.parse(row.notice) as Notice);
    if (userId === null) return { id, user: null, notice, extended: false };

    // Only one visit a day pays for a write.
    const due = replaces !== null || this.#in(SESSION_MS - DAY_MS) > expiresAt;
    const extended = due && (await unlessOutage(this.#extend(id, userId, replaces)));
    return { id, user: userIn(row, userId), notice, extended };
  }

  async isLoggedIn(id: string): Promise<boolean> {
    return Boolean((await this.#find(id))?.userId);
  }

  /** Returns the token for the cookie. Whoever calls holds the user's lock. */
  async begin(
    tx: Transaction,
    userId: string,
    { replaces, notice = null }: { replaces?: string; notice?: Notice | null } = {},
  ): Promise<string> {
    const token = newSecret();
    const data = { id: digest(token), userId, replaces, notice: stored(notice) };
    await tx.user.updateMany({ where: { id: userId }, data: { seenAt: this.context.now() } });
    await tx.session.createMany({ data: { ...data, expiresAt: this.#in(SESSION_MS) } });
    return token;
  }

  /**
   * Ends a session whose browser is being sent a new one. A request that still carries the old
   * cookie is then told so. Taken for a stranger's, it would make a guest and overwrite the new cookie.
   * `notice` is what the new session is to say, kept in case the browser must log in again.
   */
  async replace(tx: Transaction, id: string, notice: Notice | null = null): Promise<void> {
    const marker = { userId: null, notice: stored(notice), expiresAt: this.#in(REPLACED_MS) };
    await tx.session.upsert({ where: { id }, create: { id, ...marker }, update: marker });
  }

  /** A notice is shown once. */
  async forgetNotice({ id }: Session): Promise<void> {
    await unlessOutage(
      this.context.db.session.updateMany({ where: { id }, data: { notice: null } }),
    );
  }

  async end({ id, user }: Session): Promise<void> {
    const { transaction, announcements } = this.context;
    await transaction(async (tx) => {
      await tx.session.deleteMany({ where: { id } });
      if (user) await announcements.announce(tx, sessionsOf(user.id));
    });
  }

  /** Whoever calls holds the user's lock. */
  async endAll(tx: Transaction, userId: string): Promise<void> {
    await tx.session.deleteMany({ where: { userId } });
    await tx.handshake.deleteMany({ where: { userId } });
    await this.context.announcements.announce(tx, sessionsOf(userId));
  }

  /** Whoever calls holds the user's lock. */
  async endOthers(tx: Transaction, userId: string, keptId: string): Promise<void> {
    await tx.session.deleteMany({ where: { userId, id: { not: keptId } } });
    await this.context.announcements.announce(tx, sessionsOf(userId));
  }

  #extend(id: string, userId: string, replaces: string | null): Promise<void> {
    const { transaction, announcements, now } = this.context;
    return transaction(async (tx) => {
      await tx.user.updateMany({ where: { id: userId }, data: { seenAt: now() } });
      const data = { expiresAt: this.#in(SESSION_MS), replaces: null };
      await tx.session.updateMany({ where: { id, userId }, data });
      if (!replaces) return;
      await this.replace(tx, replaces);
      await announcements.announce(tx, sessionsOf(userId));
    });
  }

  #in(ms: number): Date {
    return new Date(this.context.now().getTime() + ms);
  }
}

/** On a full disk pages can still be read, and the next visit tries the write again. */
async function unlessOutage(write: Promise<unknown>): Promise<boolean> {
  try {
    await write;
    return true;
  } catch (error) {
    if (!outageBehind(error)) throw error;
    return false;
  }
}
