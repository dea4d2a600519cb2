// The admins' search of users.
import { join, sqltag, type Sql } from '@prisma/client/runtime/client';
import type { Transaction } from './client.ts';
import type { Provider } from './provider.ts';
import { contains } from './text-search.ts';

const KINDS = {
  account: sqltag`"kind" = 'account'`,
  member: sqltag`"kind" = 'member'`,
  guest: sqltag`"kind" = 'guest'`,
  admin: sqltag`"role" = 'admin'`,
};
const STATES = {
  reported: sqltag`"id" IN (SELECT "userId" FROM "Report" WHERE NOT "dismissed")`,
  suspended: sqltag`"suspendedAt" IS NOT NULL`,
  hidden: sqltag`"hidden"`,
};

export interface UserSearch {
  /** Each of its words must be in the name or the e-mail address. */
  q: string;
  kind?: keyof typeof KINDS;
  state?: keyof typeof STATES;
}

function conditionOf(provider: Provider, { q, kind, state }: UserSearch): Sql {
  const words = (q.match(/\S+/g) ?? []).map(
    (word) => sqltag`(${contains(provider, 'name', word)} OR ${contains(provider, 'email', word)})`,
  );
  const filters = [kind && KINDS[kind], state && STATES[state]].filter((each) => !!each);
  // Not "IS NULL", which SQLite would take for a rare case, and look up in that column's index.
  return join([sqltag`NOT ("removedAt" IS NOT NULL)`, ...filters, ...words], ' AND ');
}

export async function countUsers(
  db: Transaction,
  provider: Provider,
  search: UserSearch,
): Promise<number> {
  const [row] = await db.$queryRaw<{ users: number | bigint }[]>`
    SELECT count(*) AS "users" FROM "User" WHERE ${conditionOf(provider, search)}`;
  return Number(row?.users);
}

/** Newest first. */
export async function findUserIds(
  db: Transaction,
  provider: Provider,
  search: UserSearch,
  { skip, take }: { skip: number; take: number },
): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT "id" FROM "User" WHERE ${conditionOf(provider, search)}
    ORDER BY "createdAt" DESC, "id" LIMIT ${take} OFFSET ${skip}`;
  return rows.map(({ id }) => id);
}
