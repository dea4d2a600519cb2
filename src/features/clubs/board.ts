// A club's own leaderboard. It is read from seats, since private members have no standings.
import { addDays, type Day } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import type { Name } from '../../engine/message.ts';
import { gameOf } from '../../games/registry.ts';
import { countedOverall, overallPoints, TRY_COLUMNS } from '../leaderboards/index.ts';
import type { Person } from './membership.ts';

export interface Line {
  /** Equal points share a rank. */
  rank: number;
  userId: string;
  name: Name;
  dailies: number;
  points: number;
}

/** Those who have finished a daily in the last so many days, best first, and those who have not. */
export async function boardOf(
  { db, now }: Core,
  people: Person[],
  today: Day,
  days: number,
): Promise<{ lines: Line[]; yetToPlay: Person[] }> {
  // As on the public boards, a longer period takes in those for whom it is tomorrow already.
  const day = days === 1 ? today : { gt: addDays(today, -days) };
  const shown = { id: { in: people.map(({ id }) => id) }, hidden: false, suspendedAt: null };
  const finished = { day, finishedAt: { not: null } };
  const users = await db.user.findMany({
    where: shown,
    select: { id: true, seats: { where: finished, select: { kind: true } } },
  });
  const idle = new Set(users.flatMap(({ id, seats }) => (seats.length > 0 ? [] : id)));
  const dailies = await db.seat.findMany({
    where: { userId: { in: users.map(({ id }) => id) }, day },
    select: { ...TRY_COLUMNS, score: true, dealId: true, struck: true, rankedFrom: true },
  });
  const seats = [...countedOverall(dailies)].filter(
    ({ finishedAt, struck, rankedFrom }) =>
      finishedAt && !struck && (!rankedFrom || rankedFrom <= now()),
  );
  const puzzles = await db.puzzle.findMany({
    where: { day, par: { not: null } },
    select: { id: true, par: true },
  });
  const pars = new Map<string | null, number | null>(puzzles.map(({ id, par }) => [id, par]));

  const totals = new Map(
    people.map(({ id, name }) => [id, { userId: id, name, dailies: 0, points: 0 }]),
  );
  for (const { userId, kind, score, dealId } of seats) {
    const total = totals.get(userId ?? '');
    if (!total) continue;
    total.dailies++;
    total.points += overallPoints(score, pars.get(dealId) ?? gameOf(kind).dailyPar);
  }
  const lines = [...totals.values()]
    .filter(({ dailies }) => dailies > 0)
    .sort((a, b) => b.points - a.points);
  return {
    lines: lines.map((line) => ({
      ...line,
      rank: lines.findIndex(({ points }) => points === line.points) + 1,
    })),
    yetToPlay: people.filter(({ id }) => idle.has(id)),
  };
}
