// The code with which people who can already log in join a club.
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import { lockUser } from '../../db/locks.ts';
import { msg } from '../../engine/message.ts';
import { HttpError } from '../../web/http-error.ts';
import { grouped, newCode } from '../cards/index.ts';
import { change, type Lead } from './leading.ts';
import { clubTopic, lockClub, roomIn, rosterOf } from './membership.ts';

export const invitationPath = (code: string): string => `/join/club/${grouped(code)}`;

export const noSuchInvitation = (): HttpError =>
  new HttpError(
    410,
    msg('This invitation is wrong, or has been turned off. Ask the club’s leader for a new one.'),
  );

/** `on` leaves a working code as it is, so that a second press ends no link. */
export async function setInvitation(lead: Lead, to: 'on' | 'new' | 'off'): Promise<void> {
  const where = { id: lead.club.id, ...(to === 'on' && { invitation: null }) };
  const data = { invitation: to === 'off' ? null : newCode() };
  await change(lead, {}, (tx) => tx.club.updateMany({ where, data }));
}

export function invitingClub(
  { db }: Core,
  code: string,
): Promise<{ id: string; name: string } | null> {
  return db.club.findUnique({ where: { invitation: code }, select: { id: true, name: true } });
}

export function accept(core: Core, userId: string, clubId: string, code: string): Promise<void> {
  return core.transaction(async (tx) => {
    await lockUser(tx, userId);
    await lockClub(tx, clubId);
    if (!(await tx.club.count({ where: { id: clubId, invitation: code } })))
      throw noSuchInvitation();
    const people = await rosterOf({ db: tx }, clubId);
    if (people.some(({ id }) => id === userId)) return;
    if (roomIn(people) === 0)
      throw new NotAllowed(msg('This club is full. Ask its leader to make room.'));
    await tx.clubMember.createMany({ data: { clubId, userId, joinedAt: core.now() } });
    await core.announcements.announce(tx, clubTopic(clubId));
  });
}
