// Past days' dailies. They are the same deals, but count for no streak and no board.
import { dayLabel, dayOf, isDay, type Day } from '../../core/calendar.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { storedValue } from '../../db/stored-values.ts';
import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { games } from '../../games/registry.ts';
import { isDailyOf, type Daily } from './dailies.ts';

/** The days that can be played. */
export interface Span {
  first: Day;
  today: Day;
}

/** It is stored, because the oldest user may leave. */
export async function siteBegan({ db, now }: Core): Promise<Date> {
  const began = await storedValue(db, 'began', async () => {
    const { _min: user } = await db.user.aggregate({ _min: { createdAt: true } });
    const { _min: puzzle } = await db.puzzle.aggregate({ _min: { day: true } });
    const signs = [now(), user.createdAt, puzzle.day && new Date(`${puzzle.day}T12:00Z`)];
    return new Date(Math.min(...signs.flatMap((sign) => (sign ? [+sign] : [])))).toISOString();
  });
  return new Date(began);
}

export async function spanIn(core: Core, timeZone: string): Promise<Span> {
  const [began, today] = [dayOf(await siteBegan(core), timeZone), dayOf(core.now(), timeZone)];
  return { first: began < today ? began : today, today };
}

export function readDay(text: string, { first, today }: Span): Result<Day> {
  if (!isDay(text))
    return refuse(msg('Give the day as year, month and day, like {today}.', { today }));
  if (text > today) return refuse(msg('{day} has not come yet.', { day: dayLabel(text) }));
  if (text < first)
    return refuse(msg('The dailies here began on {day}.', { day: dayLabel(first) }));
  return ok(text);
}

/** Gives each of these days' dailies with the user's try, whether on the day itself or later. */
export async function dailiesIn(
  { db }: Core,
  user: User | undefined,
  days: Day[],
  language: string,
): Promise<(day: Day) => Daily[]> {
  const puzzles = await db.puzzle.findMany({
    where: { day: { in: days } },
    select: { id: true, day: true },
  });
  const dayOfDeal = new Map<string | null, Day | null>(puzzles.map(({ id, day }) => [id, day]));
  const tries = user
    ? await db.seat.findMany({
        where: { userId: user.id, dealId: { in: puzzles.map(({ id }) => id) }, secondTry: false },
        select: { dealId: true, kind: true, language: true, status: true, score: true },
      })
    : [];
  return (day) =>
    games.map((definition) => ({
      definition,
      tried: tries
        .filter(({ dealId }) => dayOfDeal.get(dealId) === day)
        .find(isDailyOf(definition, language)),
    }));
}
