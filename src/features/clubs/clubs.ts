// A club's life: making it, its name and leaders, and leaving it.
import { checkName } from '../../core/identity/names.ts';
import { can } from '../../core/identity/can.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { digest, newId } from '../../db/ids.ts';
import { lockUser } from '../../db/locks.ts';
import { msg } from '../../engine/message.ts';
import { refuse, type Result } from '../../engine/result.ts';
import { change, type Lead } from './leading.ts';
import { clubTopic, lockClub, MOST_LEADERS } from './membership.ts';

export const ONLY_LEADER = msg(
  'You are this club’s only leader. To leave, make someone else a leader first, or delete the club.',
);

export function checkClubName(text: string): Result<string> {
  return text.trim() ? checkName(text) : refuse(msg('Give the club a name.'), 'name');
}

/** One form, sent twice, has one `ticket` and makes one club. Returns its id. */
export async function createClub(
  core: Core,
  userId: string,
  name: string,
  ticket: string,
): Promise<string> {
  await core.limits.spend('clubsByUser', userId);
  const id = digest(`${userId} ${ticket || newId()} ${name}`)
    .replace(/[-_]/g, '')
    .slice(0, 16);
  await core.transaction(async (tx) => {
    await lockUser(tx, userId);
    if (await tx.club.count({ where: { id } })) return;
    await tx.club.createMany({ data: { id, name, createdAt: core.now() } });
    await tx.clubMember.createMany({
      data: { clubId: id, userId, leader: true, joinedAt: core.now() },
    });
  });
  return id;
}

export async function renameClub(lead: Lead, name: string): Promise<void> {
  await change(lead, {}, (tx) =>
    tx.club.updateMany({ where: { id: lead.club.id }, data: { name } }),
  );
}

export function makeLeader(lead: Lead, userId: string): Promise<void> {
  return change(lead, { userIds: [userId] }, async (tx, people) => {
    const user = await tx.user.findUnique({ where: { id: userId } });
    if (!user || !can(user, 'lead a club'))
      throw new NotAllowed(msg('Only someone with an account of their own can lead a club.'));
    if (people.filter(({ id, leader }) => leader && id !== userId).length >= MOST_LEADERS)
      throw new NotAllowed(msg('A club has at most {most} leaders.', { most: MOST_LEADERS }));
    await tx.clubMember.updateMany({
      where: { clubId: lead.club.id, userId },
      data: { leader: true },
    });
  });
}

/** Ask under the club's lock, so that two leaders cannot each leave it to the other. */
export async function hasOtherLeader(
  tx: Transaction,
  clubId: string,
  userId: string,
): Promise<boolean> {
  return (
    (await tx.clubMember.count({ where: { clubId, leader: true, userId: { not: userId } } })) > 0
  );
}

export function withdraw(
  core: Core,
  clubId: string,
  userId: string,
  how: 'leave' | 'step down',
): Promise<void> {
  return core.transaction(async (tx) => {
    await lockUser(tx, userId);
    await lockClub(tx, clubId);
    if (!(await hasOtherLeader(tx, clubId, userId))) throw new NotAllowed(ONLY_LEADER);
    const where = { clubId, userId };
    if (how === 'leave') await tx.clubMember.deleteMany({ where });
    else await tx.clubMember.updateMany({ where, data: { leader: false } });
    for (const feature of core.handlers) await feature.withdrewFromClub?.(tx, clubId, [userId]);
    await core.announcements.announce(tx, clubTopic(clubId));
  });
}
