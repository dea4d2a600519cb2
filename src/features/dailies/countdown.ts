import type { Request } from 'express';
import { addDays, startOfDay, type Day } from '../../core/calendar.ts';
import { zoneLabel } from '../../core/time-zones.ts';
import { template, type Part } from '../../web/page.ts';
import { languageOf } from '../../web/render.ts';
import { timeZoneOf } from '../../web/request.ts';

const countdown = template<{
  /** By the server's clock, which is the one that changes the day. */
  msLeft: number;
  time: string;
  timeZone: string;
}>('dailies/countdown');

/** To the dailies after this day's, which come at 01:00 where the clocks skip midnight. */
export function countdownFrom(req: Request, day: Day, now: Date): Part {
  const timeZone = timeZoneOf(req);
  const next = startOfDay(addDays(day, 1), timeZone);
  return countdown({
    msLeft: Math.max(0, next.getTime() - now.getTime()),
    time: next.toLocaleTimeString(languageOf(req).locale, { timeZone, timeStyle: 'short' }),
    timeZone: zoneLabel(timeZone),
  });
}
