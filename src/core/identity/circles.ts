import type { Transaction } from '../../db/client.ts';

/**
 * Whether someone, or a visitor, may see these people's names and words, and be seen by them. A
 * private member meets only the people of the club that made them.
 */
export async function mayMeet(
  tx: Transaction,
  viewerId: string | undefined,
  userIds: readonly string[],
): Promise<boolean> {
  const people = await tx.user.findMany({
    where: { id: { in: viewerId ? [viewerId, ...userIds] : [...userIds] } },
    select: { id: true, homeClubId: true, clubs: { select: { clubId: true } } },
  });
  type Person = (typeof people)[number] | undefined;
  const accepts = (one: Person, other: Person): boolean =>
    !one?.homeClubId || (other?.clubs ?? []).some(({ clubId }) => clubId === one.homeClubId);
  const viewer = people.find(({ id }) => id === viewerId);
  return people.every((other) => accepts(viewer, other) && accepts(other, viewer));
}
