import type { Request } from 'express';
import { addDays, dayLabel, sinceMonday, type Day } from '../../core/calendar.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import { template, withQuery, type Link, type Page, type Part } from '../../web/page.ts';
import { languageFields, languageQuery, languageSwitch } from '../../web/puzzle-language.ts';
import type { Span } from './archive.ts';
import { dailyButtons } from './buttons.ts';
import type { Daily } from './dailies.ts';

export interface Archive extends Span {
  /** The day on show. */
  day: Day;
  language: string;
  dailiesOn: (day: Day) => Daily[];
  restDays: Day[];
  /** Whether an admin has taken the viewer off the leaderboards. */
  hidden: boolean;
  refusal: Message | null;
}

interface Cell {
  day: Day;
  number: number;
  /** Null for a day that cannot be played. */
  path: string | null;
  label: Message;
  chosen: boolean;
  isToday: boolean;
  rested: boolean;
  pips: { kind: string; done: boolean }[];
}

const archive = template<{
  refusal: Message | null;
  isFirstDay: boolean;
  month: Message;
  earlier: Link | null;
  later: Link | null;
  weekdays: Message[];
  weeks: (Cell | null)[][];
  date: Message;
  terms: Message;
  languages: Part;
  buttons: Part;
  todayPath: string;
}>('dailies/archive');

export function archivePath(req: Request, day: Day | undefined, language: string): string {
  return withQuery('/daily/archive', { day, ...languageQuery(req, language) });
}

/** Every day of the month that this one is in. */
export function monthOf(day: Day): Day[] {
  const month = day.slice(0, 7);
  const days = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index));
  return days.filter((each) => each.startsWith(month));
}

const monthName = (day: Day): Message => msg('{day, date, monthOfYear}', { day: Date.parse(day) });

function cellFor(req: Request, day: Day, facts: Archive): Cell {
  const { first, today, language, dailiesOn, restDays, day: chosen } = facts;
  const pips = dailiesOn(day).map(({ definition, tried }) => ({
    kind: definition.kind,
    done: tried !== undefined && tried.status !== 'playing',
  }));
  const rested = restDays.includes(day);
  const finished = msg('{day}: {done} of {all} finished.', {
    day: dayLabel(day),
    done: pips.filter(({ done }) => done).length,
    all: pips.length,
  });
  return {
    day,
    number: Number(day.slice(-2)),
    path: day >= first && day <= today ? archivePath(req, day, language) : null,
    label: rested ? sentences(finished, msg('A rest day saved your streak.')) : finished,
    chosen: day === chosen,
    isToday: day === today,
    rested,
    pips,
  };
}

function weeksOf(req: Request, days: Day[], facts: Archive): (Cell | null)[][] {
  const weeks: (Cell | null)[][] = [];
  let week: (Cell | null)[] = [];
  for (const day of days) {
    if (weeks.length === 0 || sinceMonday(day) === 0)
      weeks.push((week = Array<null>(7).fill(null)));
    week[sinceMonday(day)] = cellFor(req, day, facts);
  }
  return weeks;
}

function termsOf({ day, today, hidden }: Archive): Message {
  if (day !== today)
    return msg('One try each. Past days are unranked, and add nothing to your daily streak.');
  return hidden
    ? msg('Today’s dailies count for your streak.')
    : msg('Today’s dailies count for your streak and the leaderboards.');
}

export function archivePage(req: Request, facts: Archive): Page {
  const { first, today, day, language, dailiesOn, refusal } = facts;
  const days = monthOf(day);
  const start = `${day.slice(0, 7)}-01`;
  const linkTo = (other: Day): Link | null =>
    other >= first && other <= today
      ? { label: monthName(other), path: archivePath(req, other, language) }
      : null;
  const main = archive({
    refusal,
    isFirstDay: first === today,
    month: monthName(day),
    earlier: linkTo(addDays(start, -1)),
    later: linkTo(addDays(start, days.length)),
    weekdays: Array.from({ length: 7 }, (_, index) =>
      msg('{day, date, weekday}', { day: Date.parse(addDays(start, index - sinceMonday(start))) }),
    ),
    weeks: weeksOf(req, days, facts),
    date: dayLabel(day),
    terms: termsOf(facts),
    languages: languageSwitch(language, '/daily/archive', { day }),
    buttons: dailyButtons(dailiesOn(day), {
      layout: 'rows',
      fields: { day, ...languageFields(req, language) },
    }),
    todayPath: withQuery('/daily', languageQuery(req, language)),
  });
  return { title: msg('The archive'), main, inPlace: refusal === null, day: today };
}
