import { callbackify } from 'node:util';
import { Store, type SessionData } from 'express-session';
import { batched } from './batched.ts';
import type { Database } from './client.ts';
import { outageBehind } from './errors.ts';
import { digest } from './ids.ts';

const DAY_MS = 86_400_000;

/** A login ends after this long without a visit. */
const SESSION_DAYS = 90;

/** The person behind a request. */
export interface User {
  id: string;
  name: string;
  /** A guest has none. */
  email: string | null;
  theme: string;
  timeZone: string | null;
  listed: boolean;
}

type Login = SessionData & { passport?: { user?: User } };
type LoginRow = User & { sessionId: string; data: string; expiresAt: Date };
type Done = (error?: unknown) => void;

/**
 * Logins, kept by user so that they can be ended. Only the user's id is stored; the rest of them
 * is read afresh with the session, in the one query that every request pays for.
 */
export class SessionStore extends Store {
  readonly #find: (id: string) => Promise<LoginRow[]>;

  constructor(
    private readonly db: Database,
    private readonly now: () => Date,
  ) {
    super();
    this.#find = batched(
      (ids) => db.$queryRaw<LoginRow[]>`
        SELECT s."id" AS "sessionId", s."data", s."expiresAt",
          u."id", u."name", u."email", p."theme", p."timeZone", p."listed"
        FROM "Session" s
        JOIN "User" u ON u."id" = s."userId"
        JOIN "Prefs" p ON p."userId" = u."id"
        WHERE s."id" IN (${ids})`,
      (row) => row.sessionId,
    );
  }

  get(sid: string, done: (error: unknown, data?: SessionData | null) => void): void {
    callbackify(() => this.#read(digest(sid)))(done);
  }

  set(sid: string, { passport, ...rest }: Login, done: Done = () => {}): void {
    const id = digest(sid);
    const row = {
      userId: passport?.user?.id ?? null,
      data: JSON.stringify(rest),
      expiresAt: this.#expiry(),
    };
    callbackify(async () => {
      await this.db.session.upsert({ where: { id }, create: { id, ...row }, update: row });
    })(done);
  }

  destroy(sid: string, done: Done = () => {}): void {
    callbackify(async () => {
      await this.db.session.deleteMany({ where: { id: digest(sid) } });
    })(done);
  }

  async #read(id: string): Promise<Login | null> {
    const [row] = await this.#find(id);
    if (!row || row.expiresAt <= this.now()) return null;
    const { sessionId, data, expiresAt, ...user } = row;

    // A visit extends the login, but only one visit a day pays for a write.
    if (this.#expiry().getTime() - expiresAt.getTime() > DAY_MS)
      await this.#extend(sessionId, user.id);
    return { ...(JSON.parse(data) as SessionData), passport: { user } };
  }

  async #extend(id: string, userId: string): Promise<void> {
    try {
      await this.db.user.updateMany({ where: { id: userId }, data: { seenAt: this.now() } });
      await this.db.session.updateMany({ where: { id }, data: { expiresAt: this.#expiry() } });
    } catch (error) {
      // On a full disk pages can still be read. The next visit tries again.
      if (!outageBehind(error)) throw error;
    }
  }

  #expiry(): Date {
    return new Date(this.now().getTime() + SESSION_DAYS * DAY_MS);
  }
}
