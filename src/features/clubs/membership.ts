// Who is in which club, and the guards that follow from it.
import type { Request } from 'express';
import { labelOf, numberNamesakes } from '../../core/identity/names.ts';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { lockClubs } from '../../db/locks.ts';
import { msg, type Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import type { ClubSeen } from '../../web/feature.ts';
import { HttpError, noSuchPage } from '../../web/http-error.ts';
import { requireUser } from '../../web/identity.ts';

export interface Person {
  id: string;
  /** As a page shows it, with namesakes apart. */
  name: Name;
  /** The same, for exports. */
  text: string;
  storedName: string;
  leader: boolean;
  /** Whether this club made them, so that they are private and its leaders look after them. */
  isPrivate: boolean;
}

/** Leaders are counted apart, so that a full register fits. */
export const MOST_MEMBERS = 200;
export const MOST_LEADERS = 20;

export const clubPath = (id: string): string => `/clubs/${id}`;

export const peoplePath = (id: string): string => `${clubPath(id)}/people`;

export const personPath = (club: ClubSeen, id: string): string => `${peoplePath(club.id)}/${id}`;

/** Announced when a club's people change. */
export const clubTopic = (id: string): string => `club:${id}`;

/** "Ben 2" comes before "Ben 10". */
const { compare } = new Intl.Collator('en', { numeric: true });

export const notALeader = (): HttpError =>
  new HttpError(403, msg('Only a leader of this club can do that.'));

/** In order of name. */
export async function clubsOf({ db }: Core, userId: string): Promise<ClubSeen[]> {
  const rows = await db.clubMember.findMany({ where: { userId }, include: { club: true } });
  return rows
    .map(({ club: { id, name }, leader }) => ({ id, name, leader }))
    .sort((a, b) => compare(a.name, b.name));
}

/** To an outsider there is no such club. A visitor is sent to log in. */
export async function requireClub({ db }: Core, req: Request, id: string): Promise<ClubSeen> {
  const user = requireUser(req, req.method === 'POST' ? clubPath(id) : req.url);
  const row = await db.clubMember.findFirst({
    where: { clubId: id, userId: user.id },
    include: { club: true },
  });
  if (!row) throw noSuchPage();
  return { id, name: row.club.name, leader: row.leader };
}

export async function requireLeader(core: Core, req: Request, id: string): Promise<ClubSeen> {
  const club = await requireClub(core, req, id);
  if (!club.leader) throw notALeader();
  return club;
}

/** Everyone in a club, in order of name. */
export async function rosterOf({ db }: { db: Transaction }, clubId: string): Promise<Person[]> {
  const users = await db.user.findMany({
    where: { removedAt: null, clubs: { some: { clubId } } },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    select: {
      id: true,
      name: true,
      homeClubId: true,
      clubs: { where: { clubId }, select: { leader: true } },
    },
  });
  // A private member's name is on their card, so it is a namesake who takes a number.
  const labels = numberNamesakes(
    users.map(({ name, homeClubId }) => ({ ...labelOf(name), fixed: homeClubId === clubId })),
  );
  return users
    .map(({ id, name, homeClubId, clubs }, index) => ({
      id,
      storedName: name,
      name: at(labels, index).shown,
      text: at(labels, index).text,
      leader: clubs.some(({ leader }) => leader),
      isPrivate: homeClubId === clubId,
    }))
    .sort((a, b) => compare(a.text, b.text));
}

/** Clubs are locked after users and before puzzles. Throws a 404 if it has gone. */
export async function lockClub(tx: Transaction, id: string): Promise<void> {
  if ((await lockClubs(tx, [id])).length === 0) throw noSuchPage();
}

/** How many more members there is room for. */
export function roomIn(people: readonly Person[]): number {
  return Math.max(0, MOST_MEMBERS - people.filter(({ leader }) => !leader).length);
}
