import type { Request } from 'express';
import { addDays, dayLabel, dayOf, timeLabel } from '../../core/calendar.ts';
import { ADMINS } from '../../core/identity/admins.ts';
import { can } from '../../core/identity/can.ts';
import { faultOf } from '../../core/identity/names.ts';
import type { Subject } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { inLanguage } from '../../core/puzzle-languages.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { gameOf } from '../../games/registry.ts';
import { copyable, Form } from '../../web/forms.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { field, queryField, timeZoneOf } from '../../web/request.ts';
import { RESET_MINUTES } from '../accounts/index.ts';
import { MONTH_DAYS } from '../leaderboards/index.ts';
import { adminPage } from './frame.ts';
import { KIND_LABELS, lastSeen, storedName, tagsOf } from './labels.ts';
import { logEntries } from './log-page.ts';
import { OPEN } from './reports.ts';
import { userPath } from './subjects.ts';
import { powersOver, type Power } from './user-powers.ts';

/** Of results and of log entries. The rest are a press away. */
const IN_VIEW = 10;
const REPORTERS_NAMED = 5;

interface Fact {
  label: Message;
  value: Name;
}
interface DailyResult {
  gameId: string;
  game: Message;
  day: Message;
  score: number;
  moves: number;
  struck: boolean;
}
interface ReportedName {
  name: string;
  count: number;
  reporters: Name[];
  when: Message;
}

const user = template<{
  path: string;
  tags: Message[];
  facts: Fact[];
  reports: ReportedName[];
  nameField: Part;
  /** Why an admin's own page offers less. */
  ownNote: Message | null;
  powers: (Power & { error: Message | null })[];
  logged: number;
  cards: Part[];
  days: number;
  results: DailyResult[];
  earlierResults: DailyResult[];
  log: Part;
  wholeLogPath: string | null;
}>('admin/user');
const resetLink = template<{ link: Part; name: string; minutes: number; path: string }>(
  'admin/reset-link',
);

const CONFIRMATIONS = new Map([
  ['rename', msg('The name is saved.')],
  ['dismiss', msg('Dismissed. The name stays as it is.')],
  ['hide', msg('They are hidden from the leaderboards.')],
  ['unhide', msg('They are no longer hidden.')],
  ['strike', msg('That result is struck. They keep the game, and its page tells them.')],
  ['restore', msg('That result counts again.')],
  ['suspend', msg('They are suspended, and logged out everywhere.')],
  ['unsuspend', msg('The suspension is lifted.')],
  ['second-step', msg('Their second step is cleared.')],
  ['promote', msg('They are an admin.')],
  ['demote', msg('They are no longer an admin.')],
]);
const OWN_CONFIRMATIONS = new Map([
  ...CONFIRMATIONS,
  ['hide', msg('You are hidden from the leaderboards.')],
  ['unhide', msg('You are no longer hidden.')],
  ['strike', msg('That result is struck. You keep the game.')],
  ['second-step', msg('Your second step is cleared.')],
]);
const ONLY_ADMIN = msg(
  'This is you, the only admin. To step down or leave, make someone else an admin first.',
);
const YOURSELF = msg('This is you. Your password and your account are in your own settings.');

const headingOf = ({ name }: Subject): Message => msg('{name}', { name: storedName(name) });

function onTheBoards(subject: Subject, listed: boolean): Message {
  if (subject.suspendedAt) return msg('No: suspended');
  if (subject.hidden) return msg('No: hidden by an admin');
  if (!can(subject, 'see strangers')) return msg('No: private to their club');
  if (!can(subject, 'be ranked')) return msg('No: guests are not ranked');
  return listed ? msg('Yes') : msg('No: their own choice');
}

async function factsOf(
  { db }: Core,
  subject: Subject,
  games: number,
  timeZone: string,
): Promise<Fact[]> {
  const { id, kind, email, createdAt, suspendedAt } = subject;
  const listed = (await db.prefs.count({ where: { userId: id, listed: true } })) > 0;
  return [
    { label: msg('Kind'), value: KIND_LABELS[kind] },
    email !== null && { label: msg('E-mail address'), value: email },
    { label: msg('Here since'), value: timeLabel(createdAt, timeZone) },
    { label: msg('Last seen'), value: lastSeen(subject, timeZone) },
    suspendedAt !== null && { label: msg('Suspended'), value: timeLabel(suspendedAt, timeZone) },
    { label: msg('Games'), value: msg('{games, number}', { games }) },
    { label: msg('On leaderboards'), value: onTheBoards(subject, listed) },
  ].filter((fact) => fact !== false);
}

/** Those that the leaderboards still count, newest first. */
async function resultsOf({ db, now }: Core, userId: string): Promise<DailyResult[]> {
  const recent = { gt: addDays(dayOf(now(), 'UTC'), -MONTH_DAYS) };
  const seats = await db.seat.findMany({
    where: { userId, day: recent, finishedAt: { not: null } },
    orderBy: [{ day: 'desc' }, { finishedAt: 'desc' }],
  });
  return seats.flatMap(({ gameId, kind, language, day, score, moves, struck }) => {
    const game = inLanguage(gameOf(kind).name, language);
    return day ? { gameId, game, day: dayLabel(day), score, moves, struck } : [];
  });
}

/** By the name reported, which they may have changed since. */
async function reportsOf({ db }: Core, userId: string, timeZone: string): Promise<ReportedName[]> {
  const reports = await db.report.findMany({
    where: { userId, ...OPEN },
    orderBy: { at: 'desc' },
    include: { reporter: { select: { name: true } } },
  });
  const names = new Map<string, ReportedName>();
  for (const { name, at, reporter } of reports) {
    const entry = names.get(name) ?? {
      name,
      count: 0,
      reporters: [],
      when: timeLabel(at, timeZone),
    };
    if (++entry.count <= REPORTERS_NAMED) entry.reporters.push(storedName(reporter.name));
    names.set(name, entry);
  }
  return [...names.values()];
}

function nameFieldOf(req: Request, form: Form, { id, name }: Subject): Part {
  const advice =
    id === req.user?.id
      ? undefined
      : msg('They can change it again. If they keep at it, hide or suspend them.');
  return form.text({
    name: 'name',
    label: msg('Name'),
    hint: faultOf(name)
      ? msg('The filter refuses this name, so players see “Hidden name”.')
      : advice,
    value: form.error('name') ? field(req, 'name') : name,
  });
}

/** A refusal that names a power opens it, and any other is for a field. */
export async function userPage(
  core: Core,
  req: Request,
  subject: Subject,
  refusals: Refusal[] = [],
): Promise<Page> {
  const { db } = core;
  const { id } = subject;
  const [form, timeZone, own] = [new Form(refusals), timeZoneOf(req), id === req.user?.id];
  const games = await db.seat.count({ where: { userId: id } });
  const logged = await db.adminAction.count({ where: { subjectId: id } });
  const lastAdmin = own && (await db.user.count({ where: ADMINS })) === 1;
  const results = await resultsOf(core, id);
  const cards: (Part | null | undefined)[] = [];
  for (const feature of req.app.locals.features)
    cards.push(await feature.onUserPage?.(req, subject, form));

  const ownNote = lastAdmin ? ONLY_ADMIN : YOURSELF;
  const body = user({
    path: userPath(id),
    tags: tagsOf(subject),
    facts: await factsOf(core, subject, games, timeZone),
    reports: await reportsOf(core, id, timeZone),
    nameField: nameFieldOf(req, form, subject),
    ownNote: own ? ownNote : null,
    powers: powersOver(subject, { own, lastAdmin, games }, await core.removal.warnings(id)).map(
      (power) => ({
        ...power,
        error: form.error(power.form),
      }),
    ),
    logged,
    cards: cards.flatMap((card) => card ?? []),
    days: MONTH_DAYS,
    results: results.slice(0, IN_VIEW),
    earlierResults: results.slice(IN_VIEW),
    log: await logEntries(core, req, { where: { subjectId: id }, take: IN_VIEW }),
    wholeLogPath: logged > IN_VIEW ? withQuery('/admin/log', { user: id }) : null,
  });
  return adminPage(
    '/admin/users',
    headingOf(subject),
    body,
    (own ? OWN_CONFIRMATIONS : CONFIRMATIONS).get(queryField(req, 'saved')),
  );
}

export function resetLinkPage({ id, name }: Subject, address: string): Page {
  const link = copyable('link', msg('Reset link'), address);
  const body = resetLink({ link, name, minutes: RESET_MINUTES, path: userPath(id) });
  return adminPage('/admin/users', msg('A link for {name}', { name: storedName(name) }), body);
}
