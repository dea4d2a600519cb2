import { addDays, startOfDay, type Day } from '../../core/calendar.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import type { SeatRow, Transaction } from '../../db/client.ts';
import { msg, type Message } from '../../engine/message.ts';

const DAYS_A_QUERY = 100;
const DAYS_FOR_A_REST = 7;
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

/** When a day's daily stops counting in the last time zone to finish that day. */
export function closedEverywhere(day: Day): Date {
  return new Date(startOfDay(addDays(day, 1), 'Etc/GMT+12').getTime() + GRACE_MS);
}

export interface Streak {
  days: number;
  /** The days played since it began, or since its last rest day. */
  sinceRest: number;
  /** The missed days that it has survived, latest first. */
  restDays: Day[];
}

/** Whether each day had a daily finished in time, for ever. Days from `open` on, and excused days, cannot be missed. */
async function* daysBack(
  { db }: Core,
  userId: string,
  last: Day,
  open: Day,
): AsyncGenerator<{ day: Day; played: boolean }> {
  for (let upTo = last; ; upTo = addDays(upTo, -DAYS_A_QUERY)) {
    const range = { lte: upTo, gt: addDays(upTo, -DAYS_A_QUERY) };
    const finished = await db.seat.groupBy({
      by: ['day'],
      where: { userId, day: range, finishedAt: { not: null }, late: false },
    });
    const excused = await db.excusedDay.findMany({ where: { userId, day: range } });
    for (let day = upTo; day > range.gt; day = addDays(day, -1)) {
      const played = finished.some((row) => row.day === day);
      if (played || (day < open && !excused.some((row) => row.day === day))) yield { day, played };
    }
  }
}

/** Counts back from `last`. A missed day is a rest day if it follows seven in a row, so nothing is stored. */
async function countBack(core: Core, userId: string, last: Day, open: Day): Promise<Streak> {
  const streak: Streak = { days: 0, sinceRest: 0, restDays: [] };
  let run = 0;
  let missedAfterRun: Day | undefined;
  for await (const { day, played } of daysBack(core, userId, last, open)) {
    if (played) {
      run++;
      continue;
    }
    if (!missedAfterRun) streak.sinceRest = run;
    else if (run >= DAYS_FOR_A_REST) streak.restDays.push(missedAfterRun);
    else break;
    streak.days += run;
    [run, missedAfterRun] = [0, day];
  }
  return streak;
}

/** After a move west, it includes days that are yet to come. */
export async function streakOf(core: Core, user: User | undefined, today: Day): Promise<Streak> {
  if (!user) return { days: 0, sinceRest: 0, restDays: [] };
  return countBack(core, user.id, addDays(today, FURTHEST_AHEAD), today);
}

export async function streakUpTo(core: Core, userId: string, day: Day): Promise<number> {
  return (await countBack(core, userId, day, day)).days;
}

/** Where the player stands with their rest day. */
export function restNote({ days, sinceRest }: Streak): Message {
  if (days === 0) return msg('Finish any one to start a streak.');
  if (sinceRest === 0) return msg('Your rest day saved your streak. Finish one today to keep it.');
  if (sinceRest >= DAYS_FOR_A_REST)
    return msg('You have a rest day: you can miss one day and keep your streak.');
  return msg(
    '{left, plural, one {One more day earns} other {# more days in a row earn}} a rest day, which saves your streak if you miss a day.',
    {
      left: DAYS_FOR_A_REST - sinceRest,
    },
  );
}
