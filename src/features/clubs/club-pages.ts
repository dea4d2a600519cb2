// The pages that everyone in a club sees.
import type { Request } from 'express';
import { can } from '../../core/identity/can.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { newId } from '../../db/ids.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import type { ClubSeen } from '../../web/feature.ts';
import { Form, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { playerOf } from '../../web/identity.ts';
import { template, withQuery, type Link, type Page, type Part } from '../../web/page.ts';
import { field, queryChoice, todayFor } from '../../web/request.ts';
import { FULL_POINTS } from '../leaderboards/index.ts';
import { boardOf, type Line } from './board.ts';
import { clubPath, clubsOf, rosterOf } from './membership.ts';
import { noticeFor } from './notices.ts';
import { openSheetsPart } from './open-sheets.ts';
import { namesForm } from './people-page.ts';

const list = template<{
  notice: Message | null;
  clubs: (ClubSeen & { path: string })[];
  /** Null for someone who cannot lead a club. */
  form: { hidden: HiddenField[]; name: Part } | null;
}>('clubs/clubs');

const home = template<{
  name: string;
  path: string;
  leader: boolean;
  notice: Message | null;
  /** The next step, for a leader who is alone in it. */
  start: Part | null;
  parts: Part[];
  tabs: (Link & { current: boolean })[];
  lines: (Line & { own: boolean })[];
  yetToPlay: Name[];
  members: number;
  sheets: Part | null;
  fullPoints: number;
  leaders: Name[];
  canLeave: boolean;
}>('clubs/club');

const PERIODS = { 1: msg('Today'), 7: msg('7 days'), 30: msg('30 days') };

export async function clubsPage(
  core: Core,
  req: Request,
  user: User,
  refusal?: Refusal,
): Promise<Page> {
  const name = new Form(refusal && [refusal]).text({
    name: 'name',
    label: msg('The club’s name'),
    hint: msg('Such as “Class 5B” or “The Parkers”.'),
    value: field(req, 'name'),
  });
  const main = list({
    notice: noticeFor(req),
    clubs: (await clubsOf(core, user.id)).map((club) => ({ ...club, path: clubPath(club.id) })),
    form: can(user, 'lead a club') ? { hidden: hiddenFields({ ticket: newId() }), name } : null,
  });
  return { title: msg('Clubs'), main };
}

export async function clubPage(core: Core, req: Request, club: ClubSeen): Promise<Page> {
  const [user, path, today] = [playerOf(req), clubPath(club.id), todayFor(req, core.now())];
  const period = queryChoice(req, 'days', Object.keys(PERIODS)) ?? '1';
  const people = await rosterOf(core, club.id);
  const { lines, yetToPlay } = await boardOf(core, people, today, Number(period));
  const parts: (Part | null | undefined)[] = [];
  for (const feature of req.app.locals.features) parts.push(await feature.onClubPage?.(req, club));

  const main = home({
    name: club.name,
    path,
    leader: club.leader,
    notice: noticeFor(req),
    start: club.leader && people.length === 1 ? namesForm(req, club) : null,
    parts: parts.flatMap((part) => part ?? []),
    tabs: Object.entries(PERIODS).map(([days, label]) => ({
      label,
      path: `${withQuery(path, { days })}#board`,
      current: days === period,
    })),
    lines: lines.map((line) => ({ ...line, own: line.userId === user.id })),
    yetToPlay: yetToPlay.map(({ name }) => name),
    members: people.filter(({ leader }) => !leader).length,
    sheets: club.leader ? await openSheetsPart(core, req, club.id, people) : null,
    fullPoints: FULL_POINTS,
    leaders: people.filter(({ leader }) => leader).map(({ name }) => name),
    canLeave: !club.leader && can(user, 'manage themselves'),
  });
  return { title: msg('{name}', { name: club.name }), main, day: today };
}
