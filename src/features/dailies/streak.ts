import { addDays, startOfDay, type Day } from '../../core/calendar.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import type { SeatRow, Transaction } from '../../db/client.ts';

const DAYS_A_QUERY = 100;
/** A daily counts for a streak until noon of the next day. */
const GRACE_MS = 12 * 3_600_000;
/** The most by which two zones' dates can differ. */
const FURTHEST_AHEAD = 2;

/** Marks a daily that has just ended, if that was too late for it to count. */
export async function markIfLate(
  tx: Transaction,
  { gameId, position, userId, day }: SeatRow & { userId: string },
  now: Date,
): Promise<void> {
  if (day === null) return;
  const { timeZone } = await tx.prefs.findUniqueOrThrow({ where: { userId } });
  const deadline = startOfDay(addDays(day, 1), timeZone ?? 'UTC').getTime() + GRACE_MS;
  if (now.getTime() >= deadline)
    await tx.seat.updateMany({ where: { gameId, position }, data: { late: true } });
}

/** Counts days with a daily finished in time, back from `last` to the first one missed before `open`. */
async function countBack({ db }: Core, userId: string, last: Day, open: Day): Promise<number> {
  let streak = 0;
  for (let upTo = last; ; upTo = addDays(upTo, -DAYS_A_QUERY)) {
    const day = { lte: upTo, gt: addDays(upTo, -DAYS_A_QUERY) };
    const played = await db.seat.groupBy({
      by: ['day'],
      where: { userId, day, finishedAt: { not: null }, late: false },
    });
    const excused = await db.excusedDay.findMany({ where: { userId, day } });
    for (let each = upTo; each > day.gt; each = addDays(each, -1)) {
      if (played.some((row) => row.day === each)) streak++;
      else if (each < open && !excused.some((row) => row.day === each)) return streak;
    }
  }
}

/** It lives until a whole day is missed. After a move west, it includes days that are yet to come. */
export async function currentStreak(
  core: Core,
  user: User | undefined,
  today: Day,
): Promise<number> {
  return user ? countBack(core, user.id, addDays(today, FURTHEST_AHEAD), today) : 0;
}

export function streakUpTo(core: Core, userId: string, day: Day): Promise<number> {
  return countBack(core, userId, day, day);
}
