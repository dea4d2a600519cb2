// A player's own mistakes: which they make most, and when each comes back.
import { daysBefore } from '../../core/calendar.ts';
import type { Handlers, Merge } from '../../core/handlers.ts';
import type { MistakeRow, Transaction } from '../../db/client.ts';
import type { Fault } from '../../engine/coach.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { at } from '../../engine/result.ts';
import { closedEverywhere } from '../dailies/index.ts';

/** The days until a mistake comes back, after each time that it is missed again. */
const GAPS = [1, 3, 7, 14, 30];
/** About the last 20 games: a player's habits change. */
const RECENT = 50;

export const recordMistakes: NonNullable<Handlers['seatReviewed']> = async (tx, seat) => {
  const { userId, row, puzzle, slips } = seat;
  // A second review must not bring back what has been put right.
  if (slips.length === 0 || (await tx.mistake.count({ where: { gameId: row.id, userId } }))) return;
  const closes = puzzle.day ? closedEverywhere(puzzle.day) : row.movedAt;
  const dueAt = closes > row.movedAt ? closes : row.movedAt;
  const game = { gameId: row.id, userId, kind: puzzle.kind, playedAt: row.movedAt };
  await tx.mistake.createMany({
    data: slips.map(({ fault, times, index, grade }) => ({
      ...game,
      move: index,
      fault,
      times,
      dueAt: grade === 'inaccuracy' ? null : dueAt,
    })),
  });
};

/** The one that fell due last, so that a backlog of old games never buries today's. */
export function dueMistake(
  db: Transaction,
  where: { userId: string; kind: string; fault?: string },
  now: Date,
): Promise<MistakeRow | null> {
  return db.mistake.findFirst({
    where: { ...where, dueAt: { lte: now } },
    orderBy: [{ dueAt: 'desc' }, { move: 'asc' }],
  });
}

export function countDue(
  db: Transaction,
  userId: string,
  kind: string,
  now: Date,
): Promise<number> {
  return db.mistake.count({ where: { userId, kind, dueAt: { lte: now } } });
}

/** Returns the days until it comes back, or null if it will not. */
export async function reschedule(
  tx: Transaction,
  where: Pick<MistakeRow, 'gameId' | 'move'>,
  right: boolean,
  now: Date,
): Promise<number | null> {
  const mistake = await tx.mistake.findFirst({ where });
  if (!mistake) return null;
  const days = right ? null : at(GAPS, Math.min(mistake.misses, GAPS.length - 1));
  const data = days
    ? { dueAt: daysBefore(now, -days), misses: mistake.misses + 1 }
    : { dueAt: null };
  await tx.mistake.updateMany({ where, data });
  return days;
}

export async function commonestFault(
  db: Transaction,
  userId: string,
  { kind, coach }: GameDefinition,
): Promise<(Fault & { key: string }) | null> {
  const recent = await db.mistake.findMany({
    where: { userId, kind },
    orderBy: { playedAt: 'desc' },
    take: RECENT,
    select: { fault: true, times: true },
  });
  const totals = new Map<string, number>();
  for (const { fault, times } of recent) totals.set(fault, (totals.get(fault) ?? 0) + times);
  const [key = ''] = [...totals].sort(([, a], [, b]) => b - a)[0] ?? [];
  const fault = coach?.faults[key];
  return fault ? { ...fault, key } : null;
}

/** Those of a game in which both sat stay behind, as the guest's seat does. */
export async function moveMistakes(tx: Transaction, { guestId, accountId }: Merge): Promise<void> {
  await tx.mistake.updateMany({
    where: { userId: guestId, game: { seats: { none: { userId: guestId } } } },
    data: { userId: accountId },
  });
}
