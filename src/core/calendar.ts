import { LRUCache } from 'lru-cache';
import { msg, type Message } from '../engine/message.ts';

/** A day on someone's calendar, as YYYY-MM-DD. */
export type Day = string;

const DAY_MS = 86_400_000;

// Making a formatter takes far longer than using one.
const dayFormats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 100,
  memoMethod: (timeZone) =>
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    }),
});

/** The name, if it is that of a time zone. */
export function knownTimeZone(name: string): string | null {
  if (!/^[A-Za-z][\w/+-]{1,40}$/.test(name)) return null;
  try {
    dayFormats.memo(name);
    return name;
  } catch {
    return null;
  }
}

export function dayOf(time: Date, timeZone: string): Day {
  const [month, day, year] = dayFormats.memo(timeZone).format(time).split('/');
  return `${year}-${month}-${day}`;
}

export function isDay(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

/** 0 for a Monday, and 6 for a Sunday. */
export function sinceMonday(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Every zone's days begin on a quarter hour, within 15 hours of UTC's. */
const QUARTER_MS = 15 * 60_000;
const FURTHEST_QUARTERS = 15 * 4;

const dayStarts = new LRUCache<string, Date>({
  max: 10_000,
  memoMethod(key) {
    const [day = '', timeZone = ''] = key.split(' ');
    const time = (quarters: number): Date => new Date(Date.parse(day) + quarters * QUARTER_MS);
    let [before, after] = [-FURTHEST_QUARTERS, FURTHEST_QUARTERS];
    while (after - before > 1) {
      const middle = Math.floor((before + after) / 2);
      if (dayOf(time(middle), timeZone) < day) before = middle;
      else after = middle;
    }
    return time(after);
  },
});

/** The first moment of a day, which is not always midnight where clocks change. */
export function startOfDay(day: Day, timeZone: string): Date {
  return dayStarts.memo(`${day} ${timeZone}`);
}

export function daysBefore(time: Date, days: number): Date {
  return new Date(time.getTime() - days * DAY_MS);
}

/** "14 Mar 2022, 09:30", on the clocks of that zone. */
export function timeLabel(time: Date, timeZone: string): Message {
  const clock = time.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
  return msg('{day}, {clock}', { day: dayLabel(dayOf(time, timeZone)), clock });
}

/** "14 Mar 2022" */
export function dayLabel(day: Day): Message {
  return msg('{day, date, medium}', { day: Date.parse(day) });
}
