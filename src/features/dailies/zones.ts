// A change of time zone moves a player's "today". It must neither cost them a streak, nor put them on
// a day's leaderboard before that day had come for them.
import { addDays, dayOf, daysBefore, startOfDay, type Day } from '../../core/calendar.ts';
import type { Transaction } from '../../db/client.ts';

/** Excuses each day that a move east cuts short or skips. `from` is null for a first zone. */
export async function excuseDays(
  tx: Transaction,
  userId: string,
  { from, to }: { from: string | null; to: string },
  now: Date,
): Promise<void> {
  const [first, last] = [dayOf(now, from ?? 'UTC'), dayOf(now, to)];
  const tomorrow = addDays(first, 1);
  if (startOfDay(tomorrow, to) >= startOfDay(tomorrow, from ?? 'UTC')) return;
  for (let day = first; day <= last; day = addDays(day, 1)) {
    await tx.excusedDay.upsert({
      where: { userId_day: { userId, day } },
      create: { userId, day, formerZone: from ?? to, movedAt: now },
      update: { movedAt: now },
    });
  }
}

export async function moveExcusedDays(
  tx: Transaction,
  fromId: string,
  toId: string,
): Promise<void> {
  for (const excused of await tx.excusedDay.findMany({ where: { userId: fromId } })) {
    const where = { userId_day: { userId: toId, day: excused.day } };
    await tx.excusedDay.upsert({ where, create: { ...excused, userId: toId }, update: {} });
  }
}

/**
 * When a daily that is begun now may be ranked: once its day has come in the player's zone, and in
 * any that they left in the last 24 hours. Null if it has.
 */
export async function rankedFrom(
  tx: Transaction,
  { userId, timeZone }: { userId: string; timeZone: string },
  day: Day,
  now: Date,
): Promise<Date | null> {
  const left = await tx.excusedDay.findMany({
    where: { userId, movedAt: { gt: daysBefore(now, 1) } },
  });
  const zones = [timeZone, ...left.map(({ formerZone }) => formerZone)];
  const latest = new Date(Math.max(...zones.map((zone) => startOfDay(day, zone).getTime())));
  return latest > now ? latest : null;
}
