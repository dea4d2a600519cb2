import type { Appraisal } from '../../core/coach/appraisal.ts';
import type { Core } from '../../core/index.ts';
import type { NamedSeat, StoredGame } from '../../core/play/stored-game.ts';
import type { Transaction } from '../../db/client.ts';

/**
 * Stores a seat's skill, and tells the other features. Whoever calls holds its user's lock. False if
 * the seat has gone, or changed hands, since it was loaded.
 */
export async function recordAppraisal(
  { handlers }: Core,
  tx: Transaction,
  { row, puzzle }: StoredGame,
  { gameId, position, userId }: NamedSeat,
  appraisal: Appraisal,
): Promise<boolean> {
  const { count } = await tx.seat.updateMany({
    where: { gameId, position, userId },
    data: { skill: appraisal.skill },
  });
  if (count === 0) return false;
  if (userId)
    for (const feature of handlers)
      await feature.seatReviewed?.(tx, { ...appraisal, userId, row, puzzle });
  return true;
}
