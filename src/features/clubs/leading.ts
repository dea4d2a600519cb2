// The one way in which a leader changes a club.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { lockClubs, lockUsers } from '../../db/locks.ts';
import type { ClubSeen } from '../../web/feature.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { playerOf } from '../../web/identity.ts';
import { clubTopic, notALeader, requireLeader, rosterOf, type Person } from './membership.ts';

/** A leader, at work on one of their clubs. */
export interface Lead {
  core: Core;
  userId: string;
  club: ClubSeen;
}

/** For a route under `/clubs/:id`. */
export async function leadOf(core: Core, req: Request<{ id: string }>): Promise<Lead> {
  const club = await requireLeader(core, req, req.params.id);
  const userId = playerOf(req).id;
  if (req.method === 'POST') await core.limits.spend('clubChangesByUser', userId);
  return { core, userId, club };
}

/**
 * Does the work with these users and the club locked, if the leader still leads it and any other club
 * named. The work is given the club's people as they are under the lock.
 */
export function change<T>(
  { core, userId, club }: Lead,
  { userIds = [], otherClubId }: { userIds?: string[]; otherClubId?: string },
  work: (tx: Transaction, people: Person[]) => Promise<T>,
): Promise<T> {
  const clubIds = otherClubId ? [club.id, otherClubId] : [club.id];
  return core.transaction(async (tx) => {
    await lockUsers(tx, [userId, ...userIds]);
    if ((await lockClubs(tx, clubIds)).length < clubIds.length) throw noSuchPage();
    const led = await tx.clubMember.count({
      where: { userId, clubId: { in: clubIds }, leader: true },
    });
    if (led < clubIds.length) throw notALeader();
    for (const id of clubIds) await core.announcements.announce(tx, clubTopic(id));
    return work(tx, await rosterOf({ db: tx }, club.id));
  });
}

/** The ids of those who were asked for, and are the club's own private members. */
export function privateAmong(people: readonly Person[], ids: readonly string[]): string[] {
  return people.filter(({ id, isPrivate }) => isPrivate && ids.includes(id)).map(({ id }) => id);
}
