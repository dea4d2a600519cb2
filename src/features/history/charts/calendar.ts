import { addDays, dayLabel, sinceMonday, type Day } from '../../../core/calendar.ts';
import { sum } from '../../../engine/arithmetic.ts';
import { msg, type Message } from '../../../engine/message.ts';
import { template, type Part } from '../../../web/page.ts';
import { tableOf } from './table.ts';

const WEEKS = 26;
const CELL = 14;
/** The fewest games for each shade after the empty one. */
const SHADES = [1, 3, 6, 12];

const activity = template<{
  played: number;
  weeks: number;
  games: number;
  days: number;
  caption: Message;
  cells: { x: number; y: number; shade: number }[];
  months: { x: number; name: Message }[];
  table: Part;
}>('history/activity');

/** The Monday on which the calendar begins. */
export function calendarStart(today: Day): Day {
  return addDays(today, -sinceMonday(today) - 7 * (WEEKS - 1));
}

/** A column a week, from Monday down to Sunday. `byDay` has every day from the calendar's start. */
export function activityCalendar(byDay: ReadonlyMap<Day, number>, played: number): Part {
  const days = [...byDay].map(([day, value], index) => ({
    day,
    value,
    x: Math.floor(index / 7) * CELL,
    y: (1 + (index % 7)) * CELL,
  }));
  const active = days.filter(({ value }) => value > 0);
  const caption = msg('Games finished in the last {weeks} weeks', { weeks: WEEKS });
  return activity({
    played,
    weeks: WEEKS,
    games: sum([...byDay.values()]),
    days: active.length,
    caption,
    cells: days.map(({ x, y, value }) => ({
      x,
      y,
      shade: SHADES.filter((fewest) => value >= fewest).length,
    })),
    months: days
      .filter(({ day, x }) => day.endsWith('-01') && x < (WEEKS - 1) * CELL)
      .map(({ day, x }) => ({ x, name: msg('{day, date, month}', { day: Date.parse(day) }) })),
    table: tableOf(
      { caption, labels: msg('Day'), values: msg('Games') },
      active.map(({ day, value }) => ({ label: dayLabel(day), value })),
    ),
  });
}
