// A daily's players are counted by score, so a place among 100,000 is read from a few rows.
import type { SeatRow, Transaction } from '../../db/client.ts';

export async function countScore(
  tx: Transaction,
  { day, kind, language, score }: SeatRow,
): Promise<void> {
  if (day === null) return;
  await tx.scoreCount.upsert({
    where: { day_kind_language_score: { day, kind, language, score } },
    create: { day, kind, language, score, players: 1 },
    update: { players: { increment: 1 } },
  });
}

export async function uncountScore(
  tx: Transaction,
  { day, kind, language, score }: SeatRow,
): Promise<void> {
  if (day === null) return;
  await tx.scoreCount.updateMany({
    where: { day, kind, language, score },
    data: { players: { decrement: 1 } },
  });
}

/** Takes out those of these seats that were counted. */
export async function uncountScores(tx: Transaction, seats: SeatRow[]): Promise<void> {
  // In one order, so that two logins cannot deadlock.
  const place = ({ day, kind, language, score }: SeatRow): string =>
    `${day} ${kind} ${language} ${score}`;
  for (const seat of seats.toSorted((a, b) => place(a).localeCompare(place(b))))
    if (seat.finishedAt && !seat.struck) await uncountScore(tx, seat);
}
