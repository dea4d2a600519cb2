import { addDays, dayOf } from '../../core/calendar.ts';
import { can } from '../../core/identity/can.ts';
import { DEFAULT_LANGUAGE } from '../../core/puzzle-languages.ts';
import type { StandingRow, Transaction } from '../../db/client.ts';
import { gameOf } from '../../games/registry.ts';
import { countedOverall, overallPoints, TRY_COLUMNS } from './overall.ts';

export const OVERALL = 'overall';
export const MONTH = 'month';
export const MONTH_DAYS = 30;

/** The board and the period of a line that is never shown, and only says when to look again. */
const PENDING = 'pending';

/** `Standing.board`, for a game's dailies in one language. */
export function boardName(kind: string, language: string): string {
  return language === DEFAULT_LANGUAGE ? kind : `${kind}:${language}`;
}

/** Writes these users' lines on every leaderboard afresh. Whoever calls holds their locks. */
export async function updateStandings(
  tx: Transaction,
  userIds: string[],
  now: Date,
): Promise<void> {
  const today = dayOf(now, 'UTC');
  const listed = await tx.user.findMany({
    where: {
      id: { in: userIds },
      removedAt: null,
      suspendedAt: null,
      hidden: false,
      prefs: { listed: true },
    },
    select: { id: true, kind: true, homeClubId: true },
  });
  const ranked = listed.filter((user) => can(user, 'be ranked'));
  const recent = { gt: addDays(today, -MONTH_DAYS) };
  const dailies = await tx.seat.findMany({
    where: { userId: { in: ranked.map(({ id }) => id) }, day: recent },
    orderBy: { day: 'asc' },
    select: {
      ...TRY_COLUMNS,
      language: true,
      score: true,
      dealId: true,
      rankedFrom: true,
      struck: true,
    },
  });
  const overall = countedOverall(dailies);
  const pars = await tx.puzzle.findMany({
    where: { day: recent, par: { not: null } },
    select: { id: true, par: true },
  });

  const lines = new Map<string, StandingRow>();
  for (const daily of dailies.filter(({ finishedAt, struck }) => finishedAt && !struck)) {
    const { userId, day, kind, language, score, dealId, rankedFrom } = daily;
    if (userId === null || day === null) continue;
    if (rankedFrom && rankedFrom > now) {
      const line = {
        userId,
        board: PENDING,
        period: PENDING,
        staleFrom: rankedFrom.toISOString(),
        score: 0,
      };
      if (!lines.has(userId)) lines.set(userId, line);
      continue;
    }
    const par = pars.find(({ id }) => id === dealId)?.par ?? gameOf(kind).dailyPar;
    // A month's line goes stale when its oldest day drops out. A day's, once it is nowhere today.
    const periods = { [MONTH]: addDays(day, MONTH_DAYS), [day]: addDays(day, 2) };
    const boards = {
      [boardName(kind, language)]: score,
      ...(overall.has(daily) && { [OVERALL]: overallPoints(score, par) }),
    };
    for (const [period, staleFrom] of Object.entries(periods).filter(([, from]) => from > today)) {
      for (const [board, points] of Object.entries(boards)) {
        const key = `${userId} ${board} ${period}`;
        const line = lines.get(key) ?? { userId, board, period, staleFrom, score: 0 };
        lines.set(key, { ...line, score: line.score + points });
      }
    }
  }

  await tx.standing.deleteMany({ where: { userId: { in: userIds } } });
  await tx.standing.createMany({ data: [...lines.values()] });
}
