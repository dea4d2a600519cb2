import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { lockPuzzles } from '../../db/locks.ts';
import { assignmentTopic, lockAssignment, type Assignment } from './assignments.ts';

/**
 * Members keep the games that they have begun, and those keep their puzzles, which go with the last
 * of them. Whoever calls holds the club's lock, so no more can begin.
 */
export async function removeAssignments(
  { announcements }: Core,
  tx: Transaction,
  where: { clubId: string } | { id: string },
): Promise<void> {
  const ids = (await tx.assignment.findMany({ where, select: { id: true } })).map(({ id }) => id);
  const played = await tx.task.findMany({
    where: { assignmentId: { in: ids }, puzzle: { games: { some: {} } } },
    select: { puzzleId: true },
  });
  // Otherwise this and a last player who is leaving would each leave the puzzle to the other.
  await lockPuzzles(
    tx,
    played.map(({ puzzleId }) => puzzleId),
  );
  for (const id of ids) {
    const tasks = await tx.task.findMany({
      where: { assignmentId: id },
      select: { puzzleId: true },
    });
    await tx.assignment.delete({ where: { id } });
    await tx.puzzle.deleteMany({
      where: { id: { in: tasks.map(({ puzzleId }) => puzzleId) }, games: { none: {} } },
    });
    await announcements.announce(tx, assignmentTopic(id));
  }
}

/** Takes a removed user's id out of the words that were set again for them, in any club they were ever in. */
export async function forgetMember(tx: Transaction, userId: string): Promise<void> {
  // Every login and sweep removes guests, who were in no club.
  if (await tx.user.count({ where: { id: userId, kind: 'guest' } })) return;
  for (;;) {
    const tasks = await tx.task.findMany({
      where: { userIds: { contains: JSON.stringify(userId) } },
      orderBy: [{ assignmentId: 'asc' }, { position: 'asc' }],
      select: { assignmentId: true, position: true, userIds: true },
    });
    let missed = false;
    for (const task of tasks) {
      const others = (JSON.parse(task.userIds ?? '[]') as string[]).filter((id) => id !== userId);
      // A club that they had left is not locked, so a task is written only if it is as it was read.
      const { count } = await tx.task.updateMany({
        where: task,
        data: { userIds: JSON.stringify(others) },
      });
      missed ||= count === 0;
    }
    if (!missed) return;
  }
}

export function deleteAssignment(
  core: Core,
  userId: string,
  assignment: Assignment,
): Promise<void> {
  return core.transaction(async (tx) => {
    await lockAssignment(tx, assignment, { userId, leader: true });
    await removeAssignments(core, tx, { id: assignment.id });
    if (assignment.repeatOf)
      await core.announcements.announce(tx, assignmentTopic(assignment.repeatOf));
  });
}
