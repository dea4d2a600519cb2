// Setting the missed words again. An assignment has one repeat, which grows if more are missed later.
import type { Core } from '../../core/index.ts';
import { packOf } from '../../core/packs.ts';
import type { Transaction } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import type { Entry } from '../../engine/entry.ts';
import { ok, type Result } from '../../engine/result.ts';
import { gameOf } from '../../games/registry.ts';
import { assignmentTopic, lockAssignment, tasksOf } from './assignments.ts';
import type { Assignment, Task } from './assignments.ts';
import { readReport, type Report } from './report.ts';
import { addTasks, whyNoRoom } from './setting.ts';

/** A word, with those who did not solve it and have not yet had it set again. */
export interface Missed {
  task: Task;
  entry: Entry;
  userIds: string[];
  /** Those for whom it has been, who may all have been deleted since. Null if it has not. */
  already: string[] | null;
}

export interface Repeat {
  /** Null until there is one. */
  id: string | null;
  missed: Missed[];
}

export async function repeatFor(db: Transaction, report: Report): Promise<Repeat> {
  const repeat = await db.assignment.findUnique({ where: { repeatOf: report.assignment.id } });
  // A word keeps its position in the repeat.
  const setAgain = new Map(
    (repeat ? await tasksOf(db, repeat.id) : []).map((task) => [task.position, task.userIds]),
  );
  const missed = report.columns.flatMap(({ task, unsolvedBy }) => {
    const setFor = setAgain.get(task.position);
    const userIds = unsolvedBy.filter((id) => !setFor?.has(id));
    const already = setFor ? [...setFor] : null;
    const { entry } = task;
    return entry && userIds.length > 0 ? [{ task, entry, userIds, already }] : [];
  });
  return { id: repeat?.id ?? null, missed };
}

async function dealAgain(
  { dealer }: Core,
  tx: Transaction,
  { kind }: Assignment,
  missed: Missed[],
): Promise<Parameters<typeof addTasks>[2]> {
  const definition = gameOf(kind);
  // An assignment's words are all on one pack.
  const first = await tx.puzzle.findUnique({ where: { id: missed[0]?.task.puzzleId ?? '' } });
  if (!first) return [];
  const pack = packOf(first);
  return missed.map(({ task: { position }, entry, userIds }) => {
    const puzzle = dealer.from(definition, definition.entries?.configFor(entry, pack), pack);
    return { position, entry, userIds, puzzle };
  });
}

/** Returns the repeat's id, or null if there is none and nothing has been missed. */
export function setMissedAgain(
  core: Core,
  userId: string,
  assignment: Assignment,
): Promise<Result<string | null>> {
  const { clubId, id: repeatOf } = assignment;
  return core.transaction(async (tx) => {
    await lockAssignment(tx, assignment, { userId, leader: true });
    const repeat = await repeatFor(tx, await readReport(tx, assignment));
    if (repeat.missed.length === 0) return ok(repeat.id);
    const fresh = repeat.missed.filter(({ already }) => already === null);
    const more = { assignments: repeat.id ? 0 : 1, tasks: fresh.length };
    const refusal = await whyNoRoom(tx, clubId, more);
    if (refusal) return refusal;

    const id = repeat.id ?? newId();
    const data = { ...assignment, id, repeatOf, due: null, createdAt: core.now() };
    if (!repeat.id) await tx.assignment.create({ data });
    await addTasks(tx, id, await dealAgain(core, tx, assignment, fresh));
    for (const { task, userIds, already } of repeat.missed.filter((one) => !fresh.includes(one)))
      await tx.task.updateMany({
        where: { assignmentId: id, position: task.position },
        data: { userIds: JSON.stringify([...(already ?? []), ...userIds]) },
      });
    for (const each of [id, repeatOf]) await core.announcements.announce(tx, assignmentTopic(each));
    return ok(id);
  });
}
