// How far one person has got.
import type { Day } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import { finishedCounts } from '../../db/assignment-queries.ts';
import type { Prisma } from '../../db/client.ts';
import { whereSetFor, type Assignment } from './assignments.ts';

export interface Progress {
  assignment: Assignment;
  total: number;
  begun: number;
  finished: number;
}

export const isOverdue = ({ due }: Assignment, today: Day): boolean => due !== null && due < today;

/** How many of their tasks there are, by assignment. */
export async function taskCounts(
  { db }: Core,
  assignments: readonly Assignment[],
  where: Prisma.TaskWhereInput = {},
): Promise<Map<string, number>> {
  const counts = await db.task.groupBy({
    by: ['assignmentId'],
    where: { ...where, assignmentId: { in: assignments.map(({ id }) => id) } },
    _count: true,
  });
  return new Map(counts.map(({ assignmentId, _count }) => [assignmentId, _count]));
}

/** Leaves out any that has nothing for this user. */
export async function progressIn(
  core: Core,
  userId: string,
  assignments: readonly Assignment[],
): Promise<Progress[]> {
  if (assignments.length === 0) return [];
  const totals = await taskCounts(core, assignments, whereSetFor(userId));
  const counts = await finishedCounts(core.db, userId);
  return assignments.flatMap((assignment) => {
    const total = totals.get(assignment.id);
    const played = counts.get(assignment.id) ?? { begun: 0, finished: 0 };
    return total ? [{ assignment, total, ...played }] : [];
  });
}

/** What is due soonest comes first, then what has no date, then what is overdue. Ties keep their order. */
export function unfinished(all: readonly Progress[], today: Day): Progress[] {
  const rank = ({ assignment }: Progress): string =>
    isOverdue(assignment, today) ? 'overdue' : (assignment.due ?? 'none');
  return all
    .filter(({ finished, total }) => finished < total)
    .sort((a, b) => rank(a).localeCompare(rank(b)));
}
