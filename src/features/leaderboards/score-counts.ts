// A daily's players are counted by score, so a place among 100,000 is read from a few rows.
import type { Merge } from '../../core/handlers.ts';
import type { SeatRow, Transaction } from '../../db/client.ts';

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
