// What this feature adds to the home page, a club's page and a list's page.
import type { Request } from 'express';
import type { Day } from '../../core/calendar.ts';
import { can } from '../../core/identity/can.ts';
import { shownName } from '../../core/identity/names.ts';
import type { Core } from '../../core/index.ts';
import { finisherCounts } from '../../db/assignment-queries.ts';
import { msg, type Message } from '../../engine/message.ts';
import { playerOf } from '../../web/identity.ts';
import { template, withQuery, type Link, type Part } from '../../web/page.ts';
import { todayFor } from '../../web/request.ts';
import { clubsOf, type ClubSeen } from '../clubs/index.ts';
import { listsOf } from '../lists/index.ts';
import { assignmentPath, newAssignmentPath, type Assignment } from './assignments.ts';
import { gamesFormPath, newListPath } from './form-page.ts';
import { dueForMember, dueOf, sizeOf, titleOf } from './labels.ts';
import { progressIn, taskCounts, unfinished, type Progress } from './progress.ts';

/** The rest are folded away. */
const MOST_SHOWN = 4;

interface Item {
  kind: string;
  path: string;
  title: Message;
  size: Message;
  due: Message | null;
  /** For a leader: how many members have finished it. */
  turnout: Message | null;
  /** Null unless the viewer has it to finish. */
  play: { finished: number; total: number; label: Message; primary: boolean } | null;
}

type Action = Link & { primary: boolean };

const listing = template<{
  heading: Message;
  shown: Item[];
  folded: Item[];
  foldedLabel: Message;
  actions: Action[];
}>('assignments/listing');
const noneYet = template<{ actions: Action[] }>('assignments/none-yet');
const setItPart = template<{ links: Link[] }>('assignments/set-it');

function itemOf(assignment: Assignment, total: number, due: Message | null): Item {
  const { id, kind } = assignment;
  const [title, size] = [titleOf(assignment), sizeOf(assignment, total)];
  return { kind, path: assignmentPath(id), title, size, due, turnout: null, play: null };
}

/** It names them, because a phone may pass from child to child. */
const headingFor = (req: Request): Message =>
  msg('Set for <bdi>{name}</bdi>', { name: shownName(playerOf(req).name) });

/** Missed words are set for only some of the members. */
function turnoutIn({ repeatOf }: Assignment, done: number, members: number): Message {
  return repeatOf
    ? msg('Finished: {done, plural, one {# member} other {# members}}', { done })
    : msg('Finished: {done} of {members, plural, one {# member} other {# members}}', {
        done,
        members,
      });
}

function toPlay(all: readonly Progress[], today: Day): Item[] {
  return unfinished(all, today).map(({ assignment, total, begun, finished }, index) => {
    const item = itemOf(assignment, total, dueForMember(assignment, today));
    const { title } = item;
    const label =
      begun > 0
        ? msg('Carry on<unseen> with {title}</unseen>', { title })
        : msg('Play<unseen> {title}</unseen>', { title });
    return { ...item, play: { finished, total, label, primary: index === 0 } };
  });
}

function fold(items: Item[]): { shown: Item[]; folded: Item[]; foldedLabel: Message } {
  const folded = items.slice(MOST_SHOWN);
  const foldedLabel = msg('{count, number} more', { count: folded.length });
  return { shown: items.slice(0, MOST_SHOWN), folded, foldedLabel };
}

function newestFirst({ db }: Core, clubId: string): Promise<Assignment[]> {
  return db.assignment.findMany({
    where: { clubId },
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
  });
}

export async function homePart(core: Core, req: Request): Promise<Part | null> {
  if (can(req.user, 'sign up')) return null;
  const userId = playerOf(req).id;
  const clubs = await core.db.clubMember.findMany({ where: { userId, leader: false } });
  const today = todayFor(req, core.now());
  const all: Progress[] = [];
  for (const { clubId } of clubs)
    all.push(...(await progressIn(core, userId, await newestFirst(core, clubId))));
  const items = toPlay(all, today);
  if (items.length === 0) return null;
  return listing({ heading: headingFor(req), ...fold(items), actions: [] });
}

async function leadersPart(core: Core, userId: string, clubId: string, today: Day): Promise<Part> {
  const hasList = (await listsOf(core, userId)).length > 0;
  const members = await core.db.clubMember.count({ where: { clubId, leader: false } });
  const actions = [
    {
      label: msg('Set some words'),
      path: hasList ? newAssignmentPath(clubId) : newListPath(clubId),
      // Until then, the next step is to add some.
      primary: members > 0,
    },
    { label: msg('Set some games'), path: gamesFormPath(clubId), primary: false },
  ];
  const assignments = await newestFirst(core, clubId);
  if (assignments.length === 0) return noneYet({ actions });

  const totals = await taskCounts(core, assignments);
  const finishers = await finisherCounts(core.db, clubId);
  const items = assignments.map((each) => ({
    ...itemOf(each, totals.get(each.id) ?? 0, dueOf(each, today)),
    turnout: members > 0 ? turnoutIn(each, finishers.get(each.id) ?? 0, members) : null,
  }));
  return listing({ heading: msg('Assignments'), ...fold(items), actions });
}

export async function clubPart(core: Core, req: Request, club: ClubSeen): Promise<Part | null> {
  const [userId, today] = [playerOf(req).id, todayFor(req, core.now())];
  if (club.leader) return leadersPart(core, userId, club.id, today);
  const all = await progressIn(core, userId, await newestFirst(core, club.id));
  if (all.length === 0) return null;
  const items = toPlay(all, today);
  const done = all
    .filter(({ finished, total }) => finished >= total)
    .map(({ assignment, total }) => itemOf(assignment, total, msg('Done')));
  return listing({
    heading: headingFor(req),
    ...fold([...items, ...done]),
    actions: [],
  });
}

/** A way to set it for each club that both the viewer and its owner lead. */
export async function listPart(
  core: Core,
  req: Request,
  { token, ownerId }: { token: string; ownerId: string },
): Promise<Part | null> {
  if (!can(req.user, 'keep lists')) return null;
  const ledBy = async (userId: string) =>
    (await clubsOf(core, userId)).filter(({ leader }) => leader);
  const owners = new Set((await ledBy(ownerId)).map(({ id }) => id));
  const led = (await ledBy(playerOf(req).id)).filter(({ id }) => owners.has(id));
  const links = led.map(({ id, name }) => ({
    label: msg('Set it for <bdi>{club}</bdi>', { club: name }),
    path: withQuery(newAssignmentPath(id), { list: token }),
  }));
  return links.length > 0 ? setItPart({ links }) : null;
}
