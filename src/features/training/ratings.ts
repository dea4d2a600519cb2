import type { Merge } from '../../core/handlers.ts';
import type { Transaction } from '../../db/client.ts';
import { rated, UNRATED, type Rating } from './rating.ts';

/** For this many drills a rating swings by hundreds, which says nothing of the answer, and so is not shown. */
export const SETTLING = 5;

export async function ratingOf(db: Transaction, userId: string, kind: string): Promise<Rating> {
  const where = { userId_kind: { userId, kind } };
  return (await db.rating.findUnique({ where, omit: { userId: true, kind: true } })) ?? UNRATED;
}

async function writeRating(
  tx: Transaction,
  key: { userId: string; kind: string },
  rating: Rating,
): Promise<void> {
  const where = { userId_kind: key };
  await tx.rating.upsert({ where, create: { ...rating, ...key }, update: rating });
}

/** Whoever calls holds the user's lock. Returns the rating as it is shown, and its change. */
export async function rateAnswer(
  tx: Transaction,
  { userId, kind, level }: { userId: string; kind: string; level: number },
  right: boolean,
): Promise<{ rating: number; change: number | null }> {
  const before = await ratingOf(tx, userId, kind);
  const after = rated(before, level, right);
  await writeRating(tx, { userId, kind }, after);
  const rating = Math.round(after.rating);
  return { rating, change: before.drills < SETTLING ? null : rating - Math.round(before.rating) };
}

/** Two ratings cannot be added, so the one that rests on more drills stands. The counts are added. */
export async function mergeRatings(tx: Transaction, { guestId, accountId }: Merge): Promise<void> {
  const guests = await tx.rating.findMany({ where: { userId: guestId }, omit: { userId: true } });
  for (const { kind, ...guest } of guests) {
    const own = await ratingOf(tx, accountId, kind);
    await writeRating(
      tx,
      { userId: accountId, kind },
      {
        ...(guest.drills > own.drills ? guest : own),
        drills: guest.drills + own.drills,
        solved: guest.solved + own.solved,
      },
    );
  }
}
