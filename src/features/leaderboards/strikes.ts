// A daily result that an admin has struck is on no leaderboard, and counts towards nobody's place.
import type { Merge } from '../../core/handlers.ts';
import type { SeatRow, Transaction } from '../../db/client.ts';
import { countScore, uncountScore } from './score-counts.ts';
import { updateStandings } from './standings.ts';

/** For a finished daily that is not so already. Whoever calls holds its player's lock. */
export async function setStruck(
  tx: Transaction,
  seat: SeatRow & { userId: string },
  struck: boolean,
  now: Date,
): Promise<void> {
  const { gameId, position, userId } = seat;
  await tx.seat.updateMany({ where: { gameId, position }, data: { struck } });
  await updateStandings(tx, [userId], now);
  await (struck ? uncountScore : countScore)(tx, seat);
}

/**
 * Where a guest's earlier try takes the place of an account's struck one, it takes the strike too.
 * Otherwise a login would undo what the admin did. Returns the seats that it has struck.
 */
export async function passOnStrikes(
  tx: Transaction,
  { repeats, accountId }: Merge,
): Promise<SeatRow[]> {
  const heirs = repeats
    .filter(
      ({ counted, second }) => second.struck && second.userId === accountId && !counted.struck,
    )
    .map(({ counted }) => counted);
  for (const { gameId, position } of heirs)
    await tx.seat.updateMany({ where: { gameId, position }, data: { struck: true } });
  return heirs;
}
