import type { Transaction } from '../../db/client.ts';
import { finishedSeats, repeatedTries, sharedGames } from '../../db/merge-queries.ts';
import type { Context } from '../context.ts';
import type { Merge } from '../handlers.ts';
import { settleTries } from '../play/tries.ts';

/**
 * Moves a guest's games to an account. Whoever calls holds both their locks. The work grows with the
 * guest's games, and hardly at all with the account's.
 *
 * In a game where both sit, the guest's seat is left behind: one person with two seats would see
 * both sides' secrets.
 */
export async function mergeGuest(
  { handlers }: Context,
  tx: Transaction,
  guestId: string,
  accountId: string,
): Promise<Merge> {
  const leftBehind = await sharedGames(tx, guestId, accountId);
  const repeated = await repeatedTries(tx, guestId, accountId);
  const arriving = repeated.filter(({ gameId }) => !leftBehind.includes(gameId));
  const repeats = await settleTries(tx, arriving, accountId);
  const arrived = await finishedSeats(tx, guestId, leftBehind);
  await tx.seat.updateMany({
    where: { userId: guestId, gameId: { notIn: leftBehind } },
    data: { userId: accountId },
  });

  // Logging in never brings back a picture that either of them has put away.
  const gentle = { pictures: 'gentle' };
  if (await tx.prefs.count({ where: { userId: guestId, ...gentle } }))
    await tx.prefs.updateMany({ where: { userId: accountId }, data: gentle });

  const merge = { guestId, accountId, arrived, repeats };
  for (const feature of handlers) await feature.usersMerged?.(tx, merge);
  return merge;
}
