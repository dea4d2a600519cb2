import type { MovedGame } from '../../core/handlers.ts';
import type { Core } from '../../core/index.ts';
import type { Mode } from '../../core/play/modes.ts';
import { resultsOfMember } from '../../db/assignment-queries.ts';
import type { Transaction } from '../../db/client.ts';
import { chanceFrom } from '../../engine/chance.ts';
import { assignmentTopic, isOfWords, isSetFor, lockAssignment, tasksOf } from './assignments.ts';
import type { Assignment } from './assignments.ts';

const modeOf = ({ hints }: Pick<Assignment, 'hints'>): Mode => (hints ? 'assigned' : 'quiz');

export const isAssigned = (mode: string): boolean => mode === 'assigned' || mode === 'quiz';

/** The id of the user's game in progress, or else of a new one on their next task. Null if all are done. */
export function nextGame(
  core: Core,
  userId: string,
  assignment: Assignment,
): Promise<string | null> {
  const { id: assignmentId, preset } = assignment;
  return core.transaction(async (tx) => {
    await lockAssignment(tx, assignment, { userId });
    const begun = await resultsOfMember(tx, assignmentId, userId);
    const playing = begun.find(({ status }) => status === 'playing');
    if (playing) return playing.gameId;

    // An order for each member, so that a neighbour's screen is little help.
    const order = chanceFrom(assignmentId)(userId).shuffle(await tasksOf(tx, assignmentId));
    const done = new Set(begun.map(({ position }) => position));
    const task = order.find((each) => isSetFor(each, userId) && !done.has(each.position));
    if (!task) return null;

    const gameId = await core.store.create(tx, {
      puzzle: await tx.puzzle.findUniqueOrThrow({ where: { id: task.puzzleId } }),
      mode: modeOf(assignment),
      choice: { preset, options: {} },
      custom: false,
      userIds: [userId],
    });
    await tx.assignedGame.create({
      data: { assignmentId, userId, position: task.position, place: begun.length + 1, gameId },
    });
    await core.announcements.announce(tx, assignmentTopic(assignmentId));
    return gameId;
  });
}

/** Keeps the misses beside the game, so that a report opens no state. */
export async function recordMove(
  { announcements }: Core,
  tx: Transaction,
  { id: gameId, mode, definition, view }: MovedGame,
): Promise<void> {
  if (!isAssigned(mode)) return;
  const row = await tx.assignedGame.findUnique({
    where: { gameId },
    include: { assignment: true },
  });
  if (!row) return;
  const misses = isOfWords(row.assignment) ? definition.entries?.resultOf(view).misses : 0;
  if (misses !== row.misses)
    await tx.assignedGame.updateMany({ where: { gameId }, data: { misses } });
  await announcements.announce(tx, assignmentTopic(row.assignmentId));
}
