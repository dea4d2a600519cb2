// Storing an assignment, and changing one.
import type { Day } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import { msg } from '../../engine/message.ts';
import { ok, refuse, type Refusal, type Result } from '../../engine/result.ts';
import { assignmentTopic, lockAs, lockAssignment, tasksOf } from './assignments.ts';
import type { Assignment } from './assignments.ts';
import type { Deal, Plan } from './plans.ts';

/** For one club. They bound its page, and the transaction that deletes it. */
export const MOST_ASSIGNMENTS = 200;
const MOST_TASKS = 5000;
const SECOND_PRESS_MS = 30_000;

/** Null if the club has room for this many more. Whoever calls holds its lock. */
export async function whyNoRoom(
  tx: Transaction,
  clubId: string,
  more: { assignments: number; tasks: number },
): Promise<Refusal | null> {
  const ids = (await tx.assignment.findMany({ where: { clubId }, select: { id: true } })).map(
    ({ id }) => id,
  );
  const tasks = await tx.task.count({ where: { assignmentId: { in: ids } } });
  if (ids.length + more.assignments <= MOST_ASSIGNMENTS && tasks + more.tasks <= MOST_TASKS)
    return null;
  return refuse(
    msg(
      'A club keeps up to {assignments, number} assignments, with {tasks, number} words and games in all. Delete an old one first.',
      { assignments: MOST_ASSIGNMENTS, tasks: MOST_TASKS },
    ),
  );
}

export async function addTasks(
  tx: Transaction,
  assignmentId: string,
  deals: readonly (Deal & { position: number; userIds?: string[] })[],
): Promise<void> {
  await tx.puzzle.createMany({ data: deals.map(({ puzzle }) => puzzle) });
  await tx.task.createMany({
    data: deals.map(({ position, puzzle, entry, userIds }) => ({
      assignmentId,
      position,
      puzzleId: puzzle.id,
      entry: entry && JSON.stringify(entry),
      userIds: userIds ? JSON.stringify(userIds) : null,
    })),
  });
}

/** The id of the very same assignment, if it was set a moment ago. */
async function justSet(tx: Transaction, plan: Plan, now: Date): Promise<string | null> {
  const { deals, ...terms } = plan;
  const createdAt = { gt: new Date(now.getTime() - SECOND_PRESS_MS) };
  const twin = await tx.assignment.findFirst({
    where: { ...terms, repeatOf: null, createdAt },
    orderBy: { createdAt: 'desc' },
  });
  const entriesIn = (items: Pick<Deal, 'entry'>[]): string =>
    JSON.stringify(items.map(({ entry }) => entry));
  return twin && entriesIn(await tasksOf(tx, twin.id)) === entriesIn(deals) ? twin.id : null;
}

/** Returns its id. */
export function setAssignment(core: Core, userId: string, plan: Plan): Promise<Result<string>> {
  const { deals, ...terms } = plan;
  return core.transaction(async (tx) => {
    await lockAs(tx, { clubId: plan.clubId, userId, leader: true });
    const twin = await justSet(tx, plan, core.now());
    if (twin) return ok(twin);
    const refusal = await whyNoRoom(tx, plan.clubId, { assignments: 1, tasks: deals.length });
    if (refusal) return refusal;

    const id = newId();
    await tx.assignment.create({ data: { ...terms, id, createdAt: core.now() } });
    const tasks = deals.map((deal, index) => ({ ...deal, position: index + 1 }));
    await addTasks(tx, id, tasks);
    return ok(id);
  });
}

export function changeDue(
  { transaction, announcements }: Core,
  userId: string,
  assignment: Assignment,
  due: Day | null,
): Promise<void> {
  return transaction(async (tx) => {
    await lockAssignment(tx, assignment, { userId, leader: true });
    await tx.assignment.update({ where: { id: assignment.id }, data: { due } });
    await announcements.announce(tx, assignmentTopic(assignment.id));
  });
}
