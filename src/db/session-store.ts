import { callbackify } from 'node:util';
import { Store, type SessionData } from 'express-session';
import type { Database } from './client.ts';
import { digest } from './ids.ts';

const DAY_MS = 86_400_000;

/** A login ends after this long without a visit. */
export const SESSION_DAYS = 90;

type Done = (error?: unknown) => void;

/** Logins, kept by user so that they can be ended. */
export class SessionStore extends Store {
  constructor(
    private readonly db: Database,
    private readonly now: () => Date,
  ) {
    super();
  }

  get(sid: string, done: (error: unknown, data?: SessionData | null) => void): void {
    callbackify(() => this.#read(digest(sid)))(done);
  }

  set(sid: string, session: SessionData, done: Done = () => {}): void {
    const id = digest(sid);
    const { passport } = session as { passport?: { user?: string } };
    const data = JSON.stringify(session);
    const row = { userId: passport?.user ?? null, data, expiresAt: this.#expiry() };
    callbackify(async () => {
      await this.db.session.upsert({ where: { id }, create: { id, ...row }, update: row });
    })(done);
  }

  destroy(sid: string, done: Done = () => {}): void {
    callbackify(async () => {
      await this.db.session.deleteMany({ where: { id: digest(sid) } });
    })(done);
  }

  async #read(id: string): Promise<SessionData | null> {
    const row = await this.db.session.findUnique({ where: { id } });
    if (!row || row.expiresAt <= this.now()) return null;

    // A visit extends the login, but only one visit a day pays for a write.
    const expiresAt = this.#expiry();
    if (row.userId && expiresAt.getTime() - row.expiresAt.getTime() > DAY_MS) {
      await this.db.session.updateMany({ where: { id }, data: { expiresAt } });
      await this.db.user.updateMany({ where: { id: row.userId }, data: { seenAt: this.now() } });
    }
    return JSON.parse(row.data) as SessionData;
  }

  #expiry(): Date {
    return new Date(this.now().getTime() + SESSION_DAYS * DAY_MS);
  }
}
