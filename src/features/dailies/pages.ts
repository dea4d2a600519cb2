import { dayLabel, type Day } from '../../core/calendar.ts';
import { zoneLabel } from '../../core/time-zones.ts';
import { msg, type Message } from '../../engine/message.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { emblemOf, statusLabel } from '../play/index.ts';
import type { Daily } from './dailies.ts';

const buttons = template<{
  dailies: { kind: string; name: Message; emblem: Part | null; status: string; state: Message }[];
}>('dailies/buttons');
const today = template<{
  day: Day;
  date: Message;
  streak: number;
  buttons: Part;
  /** Null for a visitor, who has no settings in which to change it. */
  timeZone: string | null;
}>('dailies/today');

function stateOf({ tried }: Daily): Message {
  if (!tried) return msg('Start');
  if (tried.status === 'playing') return msg('Resume');
  return msg('{result} · {score, number}', {
    result: statusLabel(tried.status),
    score: tried.score,
  });
}

/** A button for each game's daily. */
export function dailyButtons(dailies: Daily[], { emblems }: { emblems: boolean }): Part {
  return buttons({
    dailies: dailies.map((daily) => ({
      kind: daily.definition.kind,
      name: daily.definition.name,
      emblem: emblems ? emblemOf(daily.definition) : null,
      status: daily.tried?.status ?? '',
      state: stateOf(daily),
    })),
  });
}

export function dailiesPage(
  day: Day,
  dailies: Daily[],
  streak: number,
  timeZone: string | null,
): Page {
  return {
    title: msg('Dailies'),
    day,
    preview: {
      title: msg('Today’s dailies on Parlour'),
      text: msg('One puzzle a day in each game, the same for everyone.'),
      path: '/daily',
    },
    main: today({
      day,
      date: dayLabel(day),
      streak,
      buttons: dailyButtons(dailies, { emblems: true }),
      timeZone: timeZone && zoneLabel(timeZone),
    }),
  };
}
