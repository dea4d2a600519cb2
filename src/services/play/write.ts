import type { GameRow, SeatRow, Transaction } from '../../db/client.ts';
import { lockUsers } from '../../db/locks.ts';
import { addAttempt, updateGame, updateSeat } from '../../db/move-queries.ts';
import { RESIGN, type Progress, type Referee } from '../../engine/referee.ts';
import type { SeatOutcome } from '../../engine/rules.ts';
import { countGame } from '../history/tallies.ts';
import { restand } from '../together/standings.ts';

interface Before {
  row: GameRow;
  seats: readonly SeatRow[];
  referee: Referee;
}

interface SeatChange {
  seat: SeatRow;
  moves: number;
  toAct: boolean;
  end: SeatOutcome | undefined;
}

const RESIGNED: SeatOutcome = { result: 'lost', score: 0 };

function seatChanges(
  { seats, referee: { rules } }: Before,
  { state, entries }: Progress,
): SeatChange[] {
  const acting = rules.toAct(state);
  const outcome = rules.outcome(state);
  return seats
    .filter((seat) => seat.status === 'playing')
    .map((seat) => {
      const own = entries.filter((entry) => entry.seat === seat.position);
      const resigned = own.some((entry) => entry.move === RESIGN);
      return {
        seat,
        moves: seat.moves + own.length - Number(resigned),
        toAct: acting.includes(seat.position),
        end: resigned ? RESIGNED : outcome?.[seat.position],
      };
    })
    .filter(({ seat, moves, toAct, end }) => end || moves !== seat.moves || toAct !== seat.toAct);
}

async function writeSeat(
  tx: Transaction,
  game: GameRow,
  change: SeatChange,
  now: Date,
): Promise<void> {
  const { seat, moves, toAct, end } = change;
  const where = { gameId: game.id, position: seat.position };
  if (!end) return updateSeat(tx, { ...where, moves, toAct });

  // Read back, because a hint may have marked the seat as assisted since it was loaded.
  const finished = await tx.seat.update({
    where: { gameId_position: where },
    data: {
      moves,
      toAct,
      status: end.result,
      score: end.score,
      guesses: end.guesses,
      finishedAt: now,
    },
  });
  if (!finished.userId) return;
  const best = await countGame(tx, finished.userId, {
    ...finished,
    mode: game.mode,
    custom: game.custom,
  });
  if (finished.day) await restand(tx, [finished.userId], now);
  if (best) await tx.seat.updateMany({ where, data: { best } });
}

/** Locks the users whose totals will change. False if a seat has changed hands since it was loaded. */
async function lockOwners(tx: Transaction, gameId: string, seats: SeatRow[]): Promise<boolean> {
  const userIds = seats.flatMap(({ userId }) => userId ?? []);
  // A user's seats pass to someone else only as the user is removed.
  if ((await lockUsers(tx, userIds)).length === userIds.length) return true;
  const still = await tx.seat.count({ where: { gameId, userId: { in: userIds } } });
  return still === userIds.length;
}

/**
 * Writes a new state with its log entries and results. If the game has moved on since `before`, or
 * changed hands, it changes nothing and returns false.
 */
export async function writeProgress(
  tx: Transaction,
  before: Before,
  progress: Progress,
  clock: () => Date,
): Promise<boolean> {
  const { row, referee } = before;
  const { state, entries } = progress;
  const changes = seatChanges(before, progress);
  const ending = changes.filter(({ end }) => end).map(({ seat }) => seat);
  if (!(await lockOwners(tx, row.id, ending))) return false;
  // Read under the lock, so that a user's games are counted in the order of their times.
  const now = clock();

  const status = referee.rules.outcome(state) ? 'over' : 'playing';
  const after = {
    id: row.id,
    state: JSON.stringify(state),
    moves: row.moves + entries.length,
    status,
    movedAt: now,
  };
  if (!(await updateGame(tx, after, row.moves))) return false;

  for (const [index, { seat, move, feedback }] of entries.entries()) {
    const number = row.moves + index + 1;
    await addAttempt(tx, {
      gameId: row.id,
      number,
      seat,
      move,
      feedback: JSON.stringify(feedback),
      playedAt: now,
    });
  }
  for (const change of changes) await writeSeat(tx, row, change, now);
  return true;
}
