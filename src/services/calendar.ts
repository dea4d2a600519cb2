import { LRUCache } from 'lru-cache';

/** A day on someone's calendar, as YYYY-MM-DD. */
export type Day = string;

export const TIME_ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')];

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

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

const longDate = new Intl.DateTimeFormat('en-GB', { timeZone: 'UTC', dateStyle: 'medium' });

/** "14 Mar 2022" */
export function formatDay(day: Day): string {
  return longDate.format(Date.parse(day));
}
