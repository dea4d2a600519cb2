import { batched } from './batched.ts';
import type { Database } from './client.ts';

export interface SessionWithUser {
  id: string;
  replaces: string | null;
  notice: string | null;
  expiresAt: Date;
  /** Null, like the rest, in a session that a login has replaced. */
  userId: string | null;
  name: string;
  email: string | null;
  theme: string;
  timeZone: string | null;
  listed: boolean;
}

export type SessionFinder = (id: string) => Promise<SessionWithUser | undefined>;

/** The one query that every request pays for. */
export function sessionFinder(db: Database): SessionFinder {
  const find = batched(
    (ids) => db.$queryRaw<SessionWithUser[]>`
      SELECT s."id", s."replaces", s."notice", s."expiresAt", s."userId",
        u."name", u."email", p."theme", p."timeZone", p."listed"
      FROM "Session" s
      LEFT JOIN "User" u ON u."id" = s."userId"
      LEFT JOIN "Prefs" p ON p."userId" = s."userId"
      WHERE s."id" IN (${ids})`,
    (row) => row.id,
  );
  return async (id) => (await find(id))[0];
}
