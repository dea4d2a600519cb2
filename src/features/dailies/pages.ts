import { dayLabel, type Day } from '../../core/calendar.ts';
import { zoneLabel } from '../../core/time-zones.ts';
import { msg, type Message } from '../../engine/message.ts';
import { template, type Link, type Page, type Part } from '../../web/page.ts';
import { dailyButtons } from './buttons.ts';
import type { Daily } from './dailies.ts';
import { restNote, type Streak } from './streak.ts';

const today = template<{
  day: Day;
  date: Message;
  streak: number;
  restNote: Message | null;
  buttons: Part;
  progress: Part;
  /** Takes the place of all the above. */
  card: Part | null;
  /** Null for a visitor, who has no settings in which to change it. */
  timeZone: string | null;
  links: Link[];
  hasPublicBoards: boolean;
}>('dailies/today');

export function dailiesPage(
  site: string,
  day: Day,
  dailies: Daily[],
  streak: Streak,
  timeZone: string | null,
  parts: { progress: Part; card: Part | null; links: Link[]; hasPublicBoards: boolean },
): Page {
  return {
    title: msg('Dailies'),
    day,
    preview: {
      title: msg('Today’s dailies on {site}', { site }),
      text: msg('One puzzle a day in each game, the same for everyone.'),
      path: '/daily',
    },
    main: today({
      day,
      date: dayLabel(day),
      streak: streak.days,
      restNote: streak.days > 0 ? restNote(streak) : null,
      buttons: dailyButtons(dailies, { layout: 'tiles' }),
      ...parts,
      timeZone: timeZone && zoneLabel(timeZone),
    }),
  };
}
