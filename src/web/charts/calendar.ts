import { addDays, formatDay, type Day } from '../../services/calendar.ts';
import type { Sample } from './line.ts';

export const WEEKS = 26;
const CELL = 14;
/** The fewest games for each shade after the empty one. */
const SHADES = [1, 3, 6, 12];

export interface Calendar {
  cells: { x: number; y: number; shade: number }[];
  months: { x: number; name: string }[];
  activeDays: Sample[];
  games: number;
}

/** The Monday on which the calendar begins. */
export function calendarStart(today: Day): Day {
  const sinceMonday = (new Date(today).getUTCDay() + 6) % 7;
  return addDays(today, -sinceMonday - 7 * (WEEKS - 1));
}

/** A column a week, from Monday down to Sunday. */
export function calendar(activity: ReadonlyMap<Day, number>, today: Day): Calendar {
  const start = calendarStart(today);
  const days = Array.from({ length: 7 * WEEKS }, (_, index) => {
    const day = addDays(start, index);
    return {
      day,
      value: activity.get(day) ?? 0,
      x: Math.floor(index / 7) * CELL,
      y: (1 + (index % 7)) * CELL,
    };
  }).filter(({ day }) => day <= today);

  return {
    cells: days.map(({ x, y, value }) => ({
      x,
      y,
      shade: SHADES.filter((fewest) => value >= fewest).length,
    })),
    months: days
      .filter(({ day, x }) => day.endsWith('-01') && x < (WEEKS - 1) * CELL)
      .map(({ day, x }) => ({ x, name: formatDay(day).slice(2, 5) })),
    activeDays: days
      .filter(({ value }) => value > 0)
      .map(({ day, value }) => ({ label: formatDay(day), value })),
    games: days.reduce((sum, { value }) => sum + value, 0),
  };
}
