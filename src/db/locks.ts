// One order for every transaction is what rules out a deadlock: users, clubs and puzzles, each in
// order of id, and only then tables, games and seats. A write that changes nothing is the lock that
// both databases have.
import type { Transaction, UserRow } from './client.ts';

/** The user was removed, or merged into an account, after the request had found them. */
export class UserGone extends Error {}

/** A user as they are under the lock, which may not be as the request first found them. */
export type LockedUser = Pick<UserRow, 'id' | 'kind'>;

const inOrder = (ids: readonly string[]): string[] => [...new Set(ids)].sort();

/** Makes other transactions on these users wait. Returns those who have not been removed. */
export async function lockUsers(tx: Transaction, ids: readonly string[]): Promise<LockedUser[]> {
  const users: LockedUser[] = [];
  for (const id of inOrder(ids)) {
    const [row] = await tx.$queryRaw<Pick<UserRow, 'kind' | 'removedAt'>[]>`
      UPDATE "User" SET "name" = "name" WHERE "id" = ${id} RETURNING "kind", "removedAt"`;
    if (row && row.removedAt === null) users.push({ id, kind: row.kind });
  }
  return users;
}

/** Throws `UserGone` if they have been removed, or merged into an account. */
export async function lockUser(tx: Transaction, id: string): Promise<LockedUser> {
  const [user] = await lockUsers(tx, [id]);
  if (!user) throw new UserGone();
  return user;
}

/** For any change to a club's people. Returns the ids of those that have not been deleted. */
export async function lockClubs(tx: Transaction, ids: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  for (const id of inOrder(ids))
    if (await tx.$executeRaw`UPDATE "Club" SET "name" = "name" WHERE "id" = ${id}`) found.push(id);
  return found;
}

/** For joining or leaving a deal that others may share. */
export async function lockPuzzles(tx: Transaction, ids: readonly string[]): Promise<void> {
  for (const id of inOrder(ids))
    await tx.$executeRaw`UPDATE "Puzzle" SET "rulesVersion" = "rulesVersion" WHERE "id" = ${id}`;
}
