import type { Request } from 'express';
import { dayLabel, type Day } from '../../core/calendar.ts';
import { can } from '../../core/identity/can.ts';
import { namesApart } from '../../core/identity/names.ts';
import { DEFAULT_LANGUAGE } from '../../core/puzzle-languages.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { findGame, games } from '../../games/registry.ts';
import { signUpPath } from '../../web/access.ts';
import { template, withQuery, type Link, type Page, type Part } from '../../web/page.ts';
import { languageQuery, languageSwitch, puzzleLanguageOf } from '../../web/puzzle-language.ts';
import { reportLink } from '../../web/report-link.ts';
import type { Line } from './leaderboards.ts';
import { FIRST_LANGUAGE_COUNTS } from './overall.ts';
import { MONTH, MONTH_DAYS, OVERALL } from './standings.ts';

export const TODAY = 'today';

export const BOARDS = new Map<string, Message>([
  [OVERALL, msg('Overall')],
  ...games.map(({ kind, name }) => [kind, name] as const),
]);
const LAST_MONTH = msg('Last {days} days', { days: MONTH_DAYS });
export const PERIODS = new Map<string, Message>([
  [TODAY, msg('Today')],
  [MONTH, LAST_MONTH],
]);

/** The page's query. */
export type Shown = Record<'game' | 'period' | 'language', string>;

type Offer = 'sign up' | 'leave' | 'join' | 'hidden' | null;
type NamedLine = Omit<Line, 'name'> & { name: Name };

const leaderboard = template<{
  game: string;
  tabs: { label: Message; links: (Link & { current: boolean })[] }[];
  /** Null for a board that is the same in every language. */
  languages: Part | null;
  dailiesPath: string;
  heading: Message | null;
  when: Message;
  overall: boolean;
  onceADay: Message;
  lines: NamedLine[];
  /** What the viewer can do about being on the boards. */
  offer: Offer;
  report: Part | null;
}>('leaderboards/board');

const inOrderOfId = <Each extends { userId: string }>(lines: Each[]): Each[] =>
  lines.toSorted((a, b) => a.userId.localeCompare(b.userId));

/** Look-alikes are numbered in order of id, so that they do not swap numbers as they pass each other. */
function named(lines: Line[]): NamedLine[] {
  const byId = inOrderOfId(lines);
  const names = namesApart(byId.map(({ name }) => name));
  return lines.map((line) => ({ ...line, name: at(names, byId.indexOf(line)) }));
}

function offerTo(req: Request): Offer {
  if (req.user?.hidden) return 'hidden';
  if (can(req.user, 'be ranked')) return req.user?.listed ? 'leave' : 'join';
  return signUpPath(req) ? 'sign up' : null;
}

function pathTo(req: Request, { language, ...rest }: Shown): string {
  const goesUnsaid = language === DEFAULT_LANGUAGE && language === puzzleLanguageOf(req);
  return withQuery('/leaderboards', goesUnsaid ? rest : { ...rest, language });
}

export function leaderboardPage(shown: Shown, today: Day, lines: Line[], req: Request): Page {
  const links = (
    name: keyof Shown,
    labels: Map<string, Message>,
  ): (Link & { current: boolean })[] =>
    [...labels].map(([value, label]) => ({
      label,
      path: pathTo(req, { ...shown, [name]: value }),
      current: value === shown[name],
    }));
  const namedLines = named(lines);
  const main = leaderboard({
    game: shown.game,
    tabs: [
      { label: msg('Game'), links: links('game', BOARDS) },
      { label: msg('Period'), links: links('period', PERIODS) },
    ],
    languages: findGame(shown.game)?.hasLanguage
      ? languageSwitch(shown.language, '/leaderboards', shown)
      : null,
    dailiesPath: withQuery('/daily', languageQuery(req, shown.language)),
    heading: BOARDS.get(shown.game) ?? null,
    when: shown.period === MONTH ? LAST_MONTH : dayLabel(today),
    overall: shown.game === OVERALL,
    onceADay: FIRST_LANGUAGE_COUNTS,
    lines: namedLines,
    offer: offerTo(req),
    report: reportLink(req, pathTo(req, shown), inOrderOfId(namedLines)),
  });
  return { title: msg('Leaderboards'), main, day: today };
}
