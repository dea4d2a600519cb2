// A daily's players are counted by score, so a place among 100,000 is read from a few rows.
import type { Day } from '../../core/calendar.ts';
import type { Context } from '../../core/context.ts';
import type { Merge } from '../../core/handlers.ts';
import type { SeatRow, Transaction } from '../../db/client.ts';

/** Among everyone who has finished one daily, guests and the unlisted included. */
export interface Place {
  /** Equal scores share a rank. */
  rank: number;
  /** How many have this score, and how many have any. Both include the player. */
  level: number;
  players: number;
}

export async function countScore(tx: Transaction, { day, kind, score }: SeatRow): Promise<void> {
  if (day === null) return;
  await tx.scoreCount.upsert({
    where: { day_kind_score: { day, kind, score } },
    create: { day, kind, score, players: 1 },
    update: { players: { increment: 1 } },
  });
}

/** A login has shown that two of a daily's players were one. */
export async function uncountSecondTries(tx: Transaction, { repeats }: Merge): Promise<void> {
  // In one order, so that two logins cannot deadlock.
  const seconds = repeats
    .map(({ second }) => second)
    .toSorted((a, b) => `${a.day} ${a.kind}`.localeCompare(`${b.day} ${b.kind}`));
  for (const { day, kind, score, finishedAt } of seconds) {
    if (day === null || finishedAt === null) continue;
    await tx.scoreCount.updateMany({
      where: { day, kind, score },
      data: { players: { decrement: 1 } },
    });
  }
}

export async function placeOf(
  { db }: Context,
  { day, kind, score }: { day: Day; kind: string; score: number },
): Promise<Place> {
  // One query, so that the three figures are of one moment.
  const counts = await db.scoreCount.findMany({
    where: { day, kind },
    select: { score: true, players: true },
  });
  const total = (rows: typeof counts): number => rows.reduce((sum, row) => sum + row.players, 0);
  return {
    rank: total(counts.filter((row) => row.score > score)) + 1,
    level: total(counts.filter((row) => row.score === score)),
    players: total(counts),
  };
}
