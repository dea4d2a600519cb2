import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { resultsOfMember } from '../../db/assignment-queries.ts';
import { msg } from '../../engine/message.ts';
import type { Action, GamePageParts } from '../../web/feature.ts';
import { playerOf } from '../../web/identity.ts';
import { assignmentPath, isOfWords, whereSetFor, type Assignment } from './assignments.ts';
import { isAssigned } from './playing.ts';

/** For a game whose assignment has been deleted, or whose player has left the club. */
const HOME: Action = { label: msg('Home'), path: '/' };

async function nextStepIn(
  { db }: Core,
  assignment: Assignment,
  userId: string,
  total: number,
): Promise<Action> {
  const member = await db.clubMember.findFirst({ where: { clubId: assignment.clubId, userId } });
  if (!member) return HOME;
  const path = assignmentPath(assignment.id);
  const results = await resultsOfMember(db, assignment.id, userId);
  if (results.filter(({ status }) => status !== 'playing').length >= total)
    return { label: member.leader ? msg('Back to the report') : msg('See how you did'), path };
  const label = isOfWords(assignment) ? msg('Next word') : msg('Next game');
  return { label, path: `${path}/play`, fields: {} };
}

export async function assignmentOnGamePage(
  core: Core,
  { id: gameId, mode, status }: VisibleGame,
  req: Request,
): Promise<GamePageParts> {
  if (!isAssigned(mode)) return {};
  const { db } = core;
  const row = await db.assignedGame.findUnique({
    where: { gameId },
    include: { assignment: true },
  });
  if (!row) return { nextStep: HOME };

  const { assignment, assignmentId, place } = row;
  const userId = playerOf(req).id;
  const total = await db.task.count({ where: { assignmentId, ...whereSetFor(userId) } });
  const progress = msg('{place} of {total}', { place, total });
  if (status === 'playing')
    return { progress, resignWarning: msg('This ends the game as a loss, and you get one try.') };
  return { progress, nextStep: await nextStepIn(core, assignment, userId, total) };
}
