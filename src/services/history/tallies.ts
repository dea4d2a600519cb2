import type { SeatRow, TallyRow, Transaction } from '../../db/client.ts';
import { dayOf } from '../calendar.ts';

// Running totals, so that a profile costs the same however long its history is. Whoever calls
// these holds the user's lock.

type Finished = Pick<SeatRow, 'kind' | 'preset' | 'status' | 'score' | 'guesses' | 'assisted'> & {
  game: { mode: string; custom: boolean };
};

function setsBests({ assisted, game }: Finished): boolean {
  return !assisted && !game.custom && (game.mode === 'free' || game.mode === 'daily');
}

function emptyTally(userId: string, { kind, preset }: Finished): TallyRow {
  const zeros = {
    played: 0,
    won: 0,
    lost: 0,
    totalScore: 0,
    bestScore: 0,
    streak: 0,
    longestStreak: 0,
  };
  return { userId, kind, preset, ...zeros, guesses: '{}' };
}

function add(tally: TallyRow, seat: Finished): TallyRow {
  const won = seat.status === 'won';
  const lost = seat.status === 'lost';
  const streak = lost ? 0 : tally.streak + Number(won);
  const guesses = JSON.parse(tally.guesses) as Record<number, number>;
  if (won && seat.guesses !== null) guesses[seat.guesses] = (guesses[seat.guesses] ?? 0) + 1;
  return {
    ...tally,
    played: tally.played + 1,
    won: tally.won + Number(won),
    lost: tally.lost + Number(lost),
    totalScore: tally.totalScore + seat.score,
    bestScore: Math.max(tally.bestScore, setsBests(seat) ? seat.score : 0),
    streak,
    longestStreak: Math.max(tally.longestStreak, streak),
    guesses: JSON.stringify(guesses),
  };
}

async function timeZoneOf(tx: Transaction, userId: string): Promise<string> {
  return (await tx.prefs.findUnique({ where: { userId } }))?.timeZone ?? 'UTC';
}

/** Counts a game that has just ended. Returns whether it is a new personal best. */
export async function countGame(
  tx: Transaction,
  userId: string,
  seat: Finished,
  now: Date,
): Promise<boolean> {
  const where = { userId_kind_preset: { userId, kind: seat.kind, preset: seat.preset } };
  const before = (await tx.tally.findUnique({ where })) ?? emptyTally(userId, seat);
  const after = add(before, seat);
  await tx.tally.upsert({ where, create: after, update: after });

  const day = dayOf(now, await timeZoneOf(tx, userId));
  await tx.activity.upsert({
    where: { userId_day: { userId, day } },
    create: { userId, day, games: 1 },
    update: { games: { increment: 1 } },
  });
  return after.bestScore > before.bestScore;
}

/** Counts a whole history afresh: after two are merged, or the time zone changes. */
export async function recount(tx: Transaction, userId: string): Promise<void> {
  const timeZone = await timeZoneOf(tx, userId);
  const seats = await tx.$queryRaw<
    (Omit<Finished, 'game'> & Finished['game'] & { finishedAt: Date })[]
  >`
    SELECT s."kind", s."preset", s."status", s."score", s."guesses", s."assisted", s."finishedAt", g."mode", g."custom"
    FROM "Seat" s JOIN "Game" g ON g."id" = s."gameId"
    WHERE s."userId" = ${userId} AND s."finishedAt" IS NOT NULL
    ORDER BY s."finishedAt"`;

  const tallies = new Map<string, TallyRow>();
  const days = new Map<string, number>();
  for (const row of seats) {
    const seat = { ...row, game: row };
    const key = `${seat.kind} ${seat.preset}`;
    tallies.set(key, add(tallies.get(key) ?? emptyTally(userId, seat), seat));
    const day = dayOf(seat.finishedAt, timeZone);
    days.set(day, (days.get(day) ?? 0) + 1);
  }

  await tx.tally.deleteMany({ where: { userId } });
  await tx.tally.createMany({ data: [...tallies.values()] });
  await tx.activity.deleteMany({ where: { userId } });
  await tx.activity.createMany({ data: [...days].map(([day, games]) => ({ userId, day, games })) });
}
