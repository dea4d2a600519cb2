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
