// What an assignment is, and who may reach one.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import type { AssignmentRow, Prisma, Transaction } from '../../db/client.ts';
import { lockUser } from '../../db/locks.ts';
import type { Entry } from '../../engine/entry.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { requireUser } from '../../web/identity.ts';
import { lockClub, requireClub, requireLeader, type ClubSeen } from '../clubs/index.ts';

export type Assignment = AssignmentRow;

export interface Task {
  position: number;
  puzzleId: string;
  /** Null for a plain game. */
  entry: Entry | null;
  /** Null if it is set for everyone. */
  userIds: ReadonlySet<string> | null;
}

export const assignmentPath = (id: string): string => `/assignments/${id}`;
export const newAssignmentPath = (clubId: string): string => `/clubs/${clubId}/assignments/new`;

/** Announced when anything in its report changes. */
export const assignmentTopic = (id: string): string => `assignment:${id}`;

export const isOfWords = ({ title }: Assignment): boolean => title !== '';

export const isSetFor = ({ userIds }: Task, userId: string): boolean =>
  userIds === null || userIds.has(userId);

/** `isSetFor`, for a query. */
export const whereSetFor = (userId: string): Prisma.TaskWhereInput => ({
  OR: [{ userIds: null }, { userIds: { contains: JSON.stringify(userId) } }],
});

export async function tasksOf(db: Transaction, assignmentId: string): Promise<Task[]> {
  const rows = await db.task.findMany({ where: { assignmentId }, orderBy: { position: 'asc' } });
  return rows.map(({ position, puzzleId, entry, userIds }) => ({
    position,
    puzzleId,
    entry: entry === null ? null : (JSON.parse(entry) as Entry),
    userIds: userIds === null ? null : new Set(JSON.parse(userIds) as string[]),
  }));
}

/** The assignment that the address names, for its club's people, or for its leaders alone. */
export async function requireAssignment(
  core: Core,
  req: Request<{ id: string }>,
  who: 'anyone' | 'leaders',
): Promise<{ assignment: Assignment; club: ClubSeen; userId: string }> {
  const user = requireUser(req);
  const assignment = await core.db.assignment.findUnique({ where: { id: req.params.id } });
  if (!assignment) throw noSuchPage();
  const guard = who === 'leaders' ? requireLeader : requireClub;
  return { assignment, club: await guard(core, req, assignment.clubId), userId: user.id };
}

/** Begins a transaction about a club. Throws a 404 unless the user still has that place in it. */
export async function lockAs(
  tx: Transaction,
  place: { clubId: string; userId: string; leader?: true },
): Promise<void> {
  await lockUser(tx, place.userId);
  await lockClub(tx, place.clubId);
  if ((await tx.clubMember.count({ where: place })) === 0) throw noSuchPage();
}

/** As `lockAs`, and throws a 404 if the assignment has just been deleted. */
export async function lockAssignment(
  tx: Transaction,
  { id, clubId }: Assignment,
  asker: { userId: string; leader?: true },
): Promise<void> {
  await lockAs(tx, { ...asker, clubId });
  if ((await tx.assignment.count({ where: { id } })) === 0) throw noSuchPage();
}
