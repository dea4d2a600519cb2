import type { AttemptRow, GameRow, SeatRow, Transaction } from '../../db/client.ts';
import { lockUsers } from '../../db/locks.ts';
import type { QuietWriter } from '../../db/move-batch.ts';
import { addAttempt, updateGame, updateSeat } from '../../db/move-queries.ts';
import { isPlayed, RESIGN, type Progress, type Referee } from '../../engine/referee.ts';
import { at } from '../../engine/result.ts';
import type { SeatOutcome } from '../../engine/rules.ts';
import { gameOf } from '../../games/registry.ts';
import type { Context } from '../context.ts';
import { rulesOf } from './modes.ts';

type LoadedSeat = Omit<SeatRow, 'name'>;

/** `timedOut` says that the resignations in it were made by others, who had waited long enough. */
export type Change = Progress & { timedOut?: boolean };

interface Before {
  row: GameRow;
  seats: readonly LoadedSeat[];
  referee: Referee;
}

interface SeatChange {
  seat: LoadedSeat;
  moves: number;
  toAct: boolean;
  end: SeatOutcome | undefined;
  timedOut: boolean;
}

/** A change to a game, with what it does to the seats. */
interface Step {
  before: Before;
  progress: Change;
  changes: SeatChange[];
}

export interface Written {
  row: GameRow;
  state: unknown;
  changes: SeatChange[];
}

const RESIGNED: SeatOutcome = { result: 'lost', score: 0 };

function seatChanges(
  { seats, referee }: Before,
  { state, logged, timedOut = false }: Change,
): SeatChange[] {
  const acting = referee.rules.toAct(state);
  const outcome = referee.outcome(state);
  return seats
    .filter((seat) => seat.status === 'playing')
    .map((seat) => {
      const own = logged.filter((each) => each.seat === seat.position);
      const resigned = own.some((each) => each.move === RESIGN);
      return {
        seat,
        moves: seat.moves + own.filter(({ move }) => isPlayed(move)).length,
        toAct: acting.includes(seat.position),
        end: resigned ? RESIGNED : outcome?.[seat.position],
        timedOut: resigned && timedOut,
      };
    })
    .filter(({ seat, moves, toAct, end }) => end || moves !== seat.moves || toAct !== seat.toAct);
}

export function stepFrom(before: Before, progress: Change): Step {
  return { before, progress, changes: seatChanges(before, progress) };
}

function attemptsOf(row: GameRow, { logged }: Change): Omit<AttemptRow, 'playedAt'>[] {
  return logged.map(({ seat, move, feedback }, index) => ({
    gameId: row.id,
    number: row.moves + index + 1,
    seat,
    move,
    feedback: JSON.stringify(feedback),
  }));
}

async function writeSeat(
  { handlers }: Context,
  tx: Transaction,
  game: GameRow,
  change: SeatChange,
  now: Date,
): Promise<void> {
  const { seat, moves, toAct, end, timedOut } = change;
  const where = { gameId: game.id, position: seat.position };
  if (!end) return updateSeat(tx, { ...where, moves, toAct });

  // Read back, because a hint may have marked the seat as assisted since it was loaded.
  const finished = await tx.seat.update({
    where: { gameId_position: where },
    data: {
      moves,
      toAct,
      timedOut,
      status: end.result,
      score: end.score,
      guesses: end.guesses,
      finishedAt: now,
    },
  });
  const { userId } = finished;
  if (!userId) return;
  const { mode, custom } = game;
  for (const feature of handlers)
    await feature.seatFinished?.(tx, { ...finished, userId, mode, custom });
}

async function announceMove(
  { handlers, announcements }: Context,
  tx: Transaction,
  gameId: string,
): Promise<void> {
  for (const feature of handlers) {
    const topic = await feature.topicOf?.(tx, gameId);
    if (topic) await announcements.announce(tx, topic);
  }
}

/** Locks the users whose totals will change. False if a seat has changed hands since it was loaded. */
async function lockOwners(tx: Transaction, gameId: string, seats: LoadedSeat[]): Promise<boolean> {
  const userIds = seats.flatMap(({ userId }) => userId ?? []);
  // A user's seats pass to someone else only as the user is removed.
  if ((await lockUsers(tx, userIds)).length === userIds.length) return true;
  const still = await tx.seat.count({ where: { gameId, userId: { in: userIds } } });
  return still === userIds.length;
}

/**
 * Writes a new state with its logged moves and results. If the game has moved on since `before`, or
 * changed hands, it changes nothing and returns null.
 */
export async function writeStep(
  context: Context,
  tx: Transaction,
  { before, progress, changes }: Step,
): Promise<Written | null> {
  const { row, referee } = before;
  const { state, logged } = progress;
  const ending = changes.filter(({ end }) => end).map(({ seat }) => seat);
  if (!(await lockOwners(tx, row.id, ending))) return null;
  // Read under the lock, so that a user's games are counted in the order of their times.
  const now = context.now();

  const status = referee.outcome(state) ? 'over' : 'playing';
  const after = {
    ...row,
    state: JSON.stringify(state),
    moves: row.moves + logged.length,
    status,
    movedAt: now,
  };
  if (!(await updateGame(tx, after, row.moves))) return null;

  for (const attempt of attemptsOf(row, progress))
    await addAttempt(tx, { ...attempt, playedAt: now });
  for (const change of changes) await writeSeat(context, tx, row, change, now);
  if (status === 'over')
    for (const feature of context.handlers) await feature.gameEnded?.(tx, row.id, now);
  if (rulesOf(row.mode).live) await announceMove(context, tx, row.id);
  if (rulesOf(row.mode).watched) {
    const definition = gameOf(at(before.seats, 0).kind);
    const seen = { view: referee.view(state, 0), pack: referee.pack, over: status === 'over' };
    const moved = { id: row.id, mode: row.mode, definition, ...seen };
    for (const feature of context.handlers) await feature.gameMoved?.(tx, moved);
  }
  return { row: after, state, changes };
}

/** Whether a move ends nothing, in a game that nobody else follows. Most do. */
export function isQuiet({ before, changes }: Step): boolean {
  const { live, watched } = rulesOf(before.row.mode);
  return !live && !watched && !changes.some(({ end }) => end);
}

/** As `writeStep`, for a move that `isQuiet`. */
export async function writeQuietly(
  write: QuietWriter,
  { before, progress, changes }: Step,
): Promise<Written | null> {
  const { row } = before;
  const { state, logged } = progress;
  const after = { id: row.id, state: JSON.stringify(state), moves: row.moves + logged.length };
  const movedAt = await write({
    ...after,
    movesBefore: row.moves,
    attempts: attemptsOf(row, progress),
    seats: changes.map(({ seat: { gameId, position }, moves, toAct }) => ({
      gameId,
      position,
      moves,
      toAct,
    })),
  });
  return movedAt && { row: { ...row, ...after, movedAt }, state, changes };
}
