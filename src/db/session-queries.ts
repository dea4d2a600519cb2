import { batched } from './batched.ts';
import type { Database, PrefsRow, SessionRow, UserRow } from './client.ts';

/** In a session with no `userId`, the user's fields are null too. */
export type SessionWithUser = SessionRow &
  Pick<UserRow, 'kind' | 'role' | 'name' | 'email' | 'hidden' | 'homeClubId'> &
  Pick<
    PrefsRow,
    'theme' | 'pictures' | 'pageLanguage' | 'timeZone' | 'listed' | 'puzzleLanguage'
  > & {
    /** Any one of the user's clubs. */
    clubId: string | null;
  };

export type SessionFinder = (id: string) => Promise<SessionWithUser | undefined>;

/** The one query that every request pays for. */
export function sessionFinder(db: Database): SessionFinder {
  const find = batched(
    (ids) => db.$queryRaw<SessionWithUser[]>`
      SELECT s.*,
        u."kind", u."role", u."name", u."email", u."hidden", u."homeClubId",
        p."theme", p."pictures", p."pageLanguage", p."timeZone", p."listed", p."puzzleLanguage",
        (SELECT m."clubId" FROM "ClubMember" m WHERE m."userId" = s."userId" LIMIT 1) AS "clubId"
      FROM "Session" s
      LEFT JOIN "User" u ON u."id" = s."userId"
      LEFT JOIN "Prefs" p ON p."userId" = s."userId"
      WHERE s."id" IN (${ids})`,
    (row) => row.id,
  );
  return async (id) => (await find(id))[0];
}
