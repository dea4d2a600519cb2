import type { Request } from 'express';
import { withLanguage } from '../../core/puzzle-languages.ts';
import { msg, type Message } from '../../engine/message.ts';
import { template, withQuery, type Link, type Page, type Part } from '../../web/page.ts';
import { queryChoice, queryNumber, todayFor } from '../../web/request.ts';
import { clubPath, type ClubSeen } from '../clubs/index.ts';
import { assignmentPath, isOfWords } from './assignments.ts';
import { gridOf } from './grid.ts';
import { dueOf, sizeOf, titleOf } from './labels.ts';
import { isOverdue } from './progress.ts';
import type { Repeat } from './repeats.ts';
import type { Report } from './report.ts';

/** Keeps a full club's page to 10,000 cells, however long the list. */
const COLUMNS_A_PAGE = 50;
const LAST_PAGE = 100;

/** How the leader has chosen to see the report. It is all in the address. */
export interface View {
  words: 'hidden' | undefined;
  page: number;
}

const reportPart = template<{
  kind: string;
  path: string;
  club: { name: string; path: string };
  title: Message;
  terms: Message[];
  overdue: boolean;
  turnout: Message | null;
  wordSwitch: Link | null;
  grid: Part | null;
  emptiness: Message;
  pages: (Link & { current: boolean })[];
  again: { button: Message; detail: Message } | null;
  repeatPath: string | null;
  canTry: boolean;
  /** Keeps the words hidden on the repeat's report too. */
  againPath: string;
}>('assignments/report');

export function readView(req: Request): View {
  return {
    words: queryChoice(req, 'words', ['hidden']),
    page: queryNumber(req, 'page', 1, LAST_PAGE),
  };
}

export const inView = (path: string, { words, page }: View): string =>
  withQuery(path, { words, page: page > 1 ? page : undefined });

function againOf({ id, missed }: Repeat): Parameters<typeof reportPart>[0]['again'] {
  if (missed.length === 0) return null;
  const members = new Set(missed.flatMap(({ userIds }) => userIds)).size;
  return {
    button: id ? msg('Add the newly missed words') : msg('Set the missed words again'),
    detail: msg(
      '{words, plural, one {# word} other {# words}}, for {members, plural, one {# member} other {# members}}. Each gets only what they played and did not solve.',
      { words: missed.length, members },
    ),
  };
}

function pagesOf(path: string, view: View, words: number): (Link & { current: boolean })[] {
  const count = words > COLUMNS_A_PAGE ? Math.ceil(words / COLUMNS_A_PAGE) : 0;
  return Array.from({ length: count }, (_, index) => ({
    label: msg('{first}–{last}', {
      first: index * COLUMNS_A_PAGE + 1,
      last: Math.min(words, (index + 1) * COLUMNS_A_PAGE),
    }),
    path: inView(path, { ...view, page: index + 1 }),
    current: index + 1 === view.page,
  }));
}

function switchOf(path: string, view: View): Link {
  return view.words
    ? { label: msg('Show the words'), path: inView(path, { ...view, words: undefined }) }
    : { label: msg('Hide the words'), path: inView(path, { ...view, words: 'hidden' }) };
}

export function reportPage(req: Request, club: ClubSeen, report: Report, repeat: Repeat): Page {
  const { assignment, columns, rows } = report;
  const path = assignmentPath(assignment.id);
  const asked = readView(req);
  const view = { ...asked, page: Math.min(asked.page, Math.ceil(columns.length / COLUMNS_A_PAGE)) };
  const today = todayFor(req, req.app.locals.core.now());
  const title = titleOf(assignment);
  const hasRows = rows.length > 0;
  const shown = {
    from: (view.page - 1) * COLUMNS_A_PAGE,
    to: view.page * COLUMNS_A_PAGE,
    hidden: view.words === 'hidden',
    query: inView('', view),
  };
  const main = reportPart({
    kind: assignment.kind,
    path,
    club: { name: club.name, path: clubPath(club.id) },
    title,
    terms: [
      sizeOf(assignment, columns.length, withLanguage),
      assignment.hints ? msg('Hints on') : msg('Hints off'),
      dueOf(assignment, today),
    ].filter((term) => term !== null),
    overdue: isOverdue(assignment, today),
    turnout: hasRows
      ? msg('Finished: {done} of {members, plural, one {# member} other {# members}}', {
          done: rows.filter(({ totals }) => totals.finished === totals.set).length,
          members: rows.length,
        })
      : null,
    wordSwitch: hasRows && isOfWords(assignment) ? switchOf(path, view) : null,
    grid: hasRows ? gridOf(report, shown) : null,
    emptiness: assignment.repeatOf
      ? msg('Those who had these words are no longer members of the club.')
      : msg('The club has no members yet. Whoever joins will find this on their home page.'),
    pages: hasRows ? pagesOf(path, view, columns.length) : [],
    again: againOf(repeat),
    repeatPath: repeat.id && inView(assignmentPath(repeat.id), { ...view, page: 1 }),
    canTry: assignment.repeatOf === null,
    againPath: inView(`${path}/again`, { ...view, page: 1 }),
  });
  return { title, main, inPlace: true, day: today };
}
