import type { Transaction } from '../../db/client.ts';
import { finishedSeats, repeatedTries, sharedGames } from '../../db/merge-queries.ts';
import { mergeTallies } from '../history/tallies.ts';
import { restand } from '../together/standings.ts';
import { settleTries } from '../together/tries.ts';

/**
 * Moves a guest's games and lobbies to an account. Whoever calls holds both their locks. The work
 * grows with the guest's games, and hardly at all with the account's.
 *
 * At a table where both sit, the guest's place is left behind: one person with two seats would see
 * both sides' secrets.
 */
export async function mergeGuest(
  tx: Transaction,
  guestId: string,
  accountId: string,
  now: Date,
): Promise<{ secondTries: number }> {
  const leftBehind = await sharedGames(tx, guestId, accountId);
  const repeated = await repeatedTries(tx, guestId, accountId);
  const arriving = repeated.filter(({ gameId }) => !leftBehind.includes(gameId));
  const secondTries = await settleTries(tx, arriving, accountId);
  const finished = await finishedSeats(tx, guestId, leftBehind);

  const data = { userId: accountId };
  await tx.seat.updateMany({ where: { userId: guestId, gameId: { notIn: leftBehind } }, data });
  await tx.tableMember.updateMany({
    where: { userId: guestId, table: { members: { none: data } } },
    data,
  });
  await mergeTallies(tx, accountId, finished, secondTries);
  await restand(tx, [accountId], now);
  return { secondTries: secondTries.length };
}
