import type { Request } from 'express';
import { dayLabel, type Day } from '../../core/calendar.ts';
import { zoneLabel } from '../../core/time-zones.ts';
import { msg, type Message } from '../../engine/message.ts';
import { template, type Link, type Page, type Part } from '../../web/page.ts';
import { languageFields, languageSwitch } from '../../web/puzzle-language.ts';
import { siteName } from '../../web/render.ts';
import { archivePath } from './archive-page.ts';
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
  languages: Part;
  archivePath: string;
  /** Null for a visitor, who has no settings in which to change it. */
  timeZone: string | null;
  links: Link[];
  hasPublicBoards: boolean;
}>('dailies/today');

export function dailiesPage(
  req: Request,
  { day, language }: { day: Day; language: string },
  dailies: Daily[],
  streak: Streak,
  timeZone: string | null,
  parts: { progress: Part; card: Part | null; links: Link[]; hasPublicBoards: boolean },
): Page {
  return {
    title: msg('Dailies'),
    day,
    preview: {
      title: msg('Today’s dailies on {site}', { site: siteName(req) }),
      text: msg('One puzzle a day in each game, the same for everyone.'),
      path: '/daily',
    },
    main: today({
      day,
      date: dayLabel(day),
      streak: streak.days,
      restNote: streak.days > 0 ? restNote(streak) : null,
      buttons: dailyButtons(dailies, { layout: 'tiles', fields: languageFields(req, language) }),
      languages: languageSwitch(language, '/daily'),
      archivePath: archivePath(req, undefined, language),
      ...parts,
      timeZone: timeZone && zoneLabel(timeZone),
    }),
  };
}
