import type { ExportedRows } from '../../core/handlers.ts';
import type { Core } from '../../core/index.ts';

/** Those that the user has begun, each with their own games. A task that is still to come stays secret. */
export async function* exportAssignments({ db }: Core, userId: string): ExportedRows {
  const begun = await db.assignedGame.groupBy({
    by: 'assignmentId',
    where: { userId },
    orderBy: { assignmentId: 'asc' },
  });
  for (const { assignmentId: id } of begun) {
    const games = {
      where: { userId },
      orderBy: { place: 'asc' },
      select: { gameId: true, misses: true },
    } as const;
    yield* await db.assignment.findMany({
      where: { id },
      select: { id: true, clubId: true, title: true, kind: true, due: true, games },
    });
    // SQLite answers without giving other requests a turn.
    await new Promise(setImmediate);
  }
}
