// A private member meets only the people of the club that made them.
import type { Prisma, Transaction } from '../../db/client.ts';
import { msg } from '../../engine/message.ts';

export const NOT_YOUR_CIRCLE = msg(
  'A club’s members play only with the people of their club, so this link is not open to you.',
);

/** Whether someone, or a visitor, may see these people's names and words, and be seen by them. */
export async function mayMeet(
  tx: Transaction,
  viewerId: string | undefined,
  userIds: readonly string[],
): Promise<boolean> {
  const viewer = await tx.user.findUnique({
    where: { id: viewerId ?? '' },
    select: { homeClubId: true, clubs: { select: { clubId: true } } },
  });
  const ownClubs = viewer?.clubs.map(({ clubId }) => clubId) ?? [];
  const outOfReach: Prisma.UserWhereInput[] = [{ homeClubId: { not: null, notIn: ownClubs } }];
  if (viewer?.homeClubId) outOfReach.push({ clubs: { none: { clubId: viewer.homeClubId } } });
  const where = { id: { in: [...userIds] }, OR: outOfReach };
  return (await tx.user.findMany({ where, select: { id: true } })).length === 0;
}
