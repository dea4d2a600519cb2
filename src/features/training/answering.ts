import type { Core } from '../../core/index.ts';
import { LONGEST_MOVE, MOVED_ON, TOO_LONG, type Rejection } from '../../core/play/play.ts';
import type { DrillRow, Transaction } from '../../db/client.ts';
import { lockUser } from '../../db/locks.ts';
import { msg } from '../../engine/message.ts';
import type { Exercise, Mark } from '../../games/drills.ts';
import { MISTAKE } from './dealing.ts';
import { reschedule } from './mistakes.ts';
import { rateAnswer } from './ratings.ts';

/** `Drill.result` */
export interface DrillResult extends Mark {
  rated?: { rating: number; change: number | null };
  /** For a mistake: the days until it comes back, or null if it will not. */
  backIn?: number | null;
}

const ANSWERED: Rejection = {
  rejected: 'stale',
  reason: msg('This drill has been answered already.'),
};

export function findDrill({ db }: Core, userId: string, id: string): Promise<DrillRow | null> {
  return db.drill.findFirst({ where: { id, userId } });
}

async function resultOf(
  tx: Transaction,
  { userId, kind, type, level, gameId, move }: DrillRow,
  mark: Mark,
  now: Date,
): Promise<DrillResult> {
  if (level !== null)
    return { ...mark, rated: await rateAnswer(tx, { userId, kind, level }, mark.right) };
  // A second try from the review can put a mistake right, but a miss there does not put it off.
  if (gameId === null || move === null || (type !== MISTAKE && !mark.right)) return mark;
  const backIn = await reschedule(tx, { gameId, move }, mark.right, now);
  return type === MISTAKE ? { ...mark, backIn } : mark;
}

/** With no `move`, the player gives up. Returns null once the answer is stored. */
export async function answerDrill(
  core: Core,
  drill: DrillRow,
  move: { turn: string; text: string } | null,
): Promise<Rejection | null> {
  const { id, userId, kind, pack, edition, turn } = drill;
  if (drill.result !== null) return ANSWERED;
  if (move && move.turn !== String(turn)) return MOVED_ON;
  if (move && move.text.length > LONGEST_MOVE) return TOO_LONG;

  const exercise = JSON.parse(drill.exercise) as Exercise;
  const task = { kind, pack, edition, exercise, answer: move?.text ?? null };
  const { quick } = core.coach;
  const attempted = await quick.queue.inTurn(userId, () => quick.run('markDrill', task));
  if (!attempted.ok) return { rejected: 'illegal', reason: attempted.reason };

  const { state, mark } = attempted.value;
  return core.transaction(async (tx) => {
    await lockUser(tx, userId);
    if (!(await tx.drill.count({ where: { id, turn } }))) return MOVED_ON;
    const result = mark && JSON.stringify(await resultOf(tx, drill, mark, core.now()));
    const data = { turn: turn + 1, exercise: JSON.stringify({ ...exercise, state }), result };
    await tx.drill.updateMany({ where: { id }, data });
    return null;
  });
}
