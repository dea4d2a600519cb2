// The end of a club. It and its private members go in one transaction, so a crash leaves no orphan.
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { digest } from '../../db/ids.ts';
import { lockClubs, lockUsers } from '../../db/locks.ts';
import { msg, type Message } from '../../engine/message.ts';
import { hasOtherLeader } from './clubs.ts';
import { change, type Lead } from './leading.ts';
import { clubTopic } from './membership.ts';

async function madeBy(tx: Transaction, clubIds: string[]): Promise<string[]> {
  if (clubIds.length === 0) return [];
  const where = { homeClubId: { in: clubIds }, removedAt: null };
  return (await tx.user.findMany({ where, select: { id: true } })).map(({ id }) => id);
}

/** Stands for the members that a page said would go, so that nobody who came since goes unmentioned. */
export function sealOf(memberIds: string[]): string {
  return digest([...memberIds].sort().join(' ')).slice(0, 12);
}

/** Whoever calls holds the locks, and finishes the members' removal after committing. */
async function dissolve(core: Core, tx: Transaction, clubId: string): Promise<void> {
  // This takes a new lock only on someone who was added a moment ago.
  const members = await lockUsers(tx, await madeBy(tx, [clubId]));
  for (const feature of core.handlers) await feature.clubRemoved?.(tx, clubId);
  await tx.club.deleteMany({ where: { id: clubId } });
  for (const { id } of members) await core.removal.shutOut(tx, id);
}

/** Returns false, and does nothing, unless `seal` is that of its private members. */
export async function deleteClub(lead: Lead, seal: string): Promise<boolean> {
  const { core, club } = lead;
  const userIds = await madeBy(core.db, [club.id]);
  const deleted = await change(lead, { userIds }, async (tx) => {
    if (seal !== sealOf(await madeBy(tx, [club.id]))) return false;
    await dissolve(core, tx, club.id);
    return true;
  });
  if (deleted) await core.removal.finishAll(userIds);
  return deleted;
}

/** The private members of every club that this user leads. */
export async function dependantsOf({ db }: Core, userId: string): Promise<string[]> {
  const led = await db.clubMember.findMany({ where: { userId, leader: true } });
  return madeBy(
    db,
    led.map(({ clubId }) => clubId),
  );
}

/** A club goes with its last leader: children are never handed to someone whom nobody chose. */
export async function leaveEveryClub(core: Core, tx: Transaction, userId: string): Promise<void> {
  const clubIds = (await tx.clubMember.findMany({ where: { userId } })).map(({ clubId }) => clubId);
  if (clubIds.length === 0) return;
  const standing = await lockClubs(tx, clubIds);
  await tx.clubMember.deleteMany({ where: { userId } });
  for (const clubId of standing) {
    await core.announcements.announce(tx, clubTopic(clubId));
    if (!(await hasOtherLeader(tx, clubId, userId))) await dissolve(core, tx, clubId);
    else
      for (const feature of core.handlers) await feature.withdrewFromClub?.(tx, clubId, [userId]);
  }
}

export async function clubsLostWith({ db }: Core, userId: string): Promise<Message[]> {
  const members = {
    some: { userId, leader: true },
    none: { leader: true, userId: { not: userId } },
  };
  const warnings: Message[] = [];
  for (const { id, name } of await db.club.findMany({
    where: { members },
    orderBy: { name: 'asc' },
  })) {
    warnings.push(
      msg(
        'The club <b><bdi>{club}</bdi></b> has no other leader, so it goes too, with its assignments{count, plural, =0 {} one { and the # member that it made, games and all} other { and the # members that it made, games and all}}.',
        { club: name, count: (await madeBy(db, [id])).length },
      ),
    );
  }
  return warnings;
}
