// A player's round: how far they have got with one day's dailies, in one language.
import type { Day } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { games } from '../../games/registry.ts';
import { overallPoints } from '../leaderboards/index.ts';
import { isDailyOf } from './dailies.ts';

export interface Result {
  score: number;
  /** The score that earns full points. */
  par: number;
  /** What it is worth on the overall leaderboard. */
  points: number;
  /** Null until the coach has played this deal. */
  coachScore: number | null;
}

export interface Leg {
  definition: GameDefinition;
  /** Once begun. */
  gameId: string | null;
  /** Once finished. */
  result: Result | null;
}

export interface Round {
  day: Day;
  language: string;
  legs: Leg[];
  complete: boolean;
}

export async function roundOf(
  { db }: Core,
  userId: string | undefined,
  day: Day,
  language: string,
): Promise<Round> {
  const select = {
    gameId: true,
    dealId: true,
    kind: true,
    language: true,
    status: true,
    score: true,
  };
  const seats = userId ? await db.seat.findMany({ where: { userId, day }, select }) : [];
  const puzzles = await db.puzzle.findMany({
    where: { day },
    select: { id: true, par: true, coachResult: { select: { score: true } } },
  });
  const legs = games.map((definition): Leg => {
    const seat = seats.find(isDailyOf(definition, language));
    if (!seat || seat.status === 'playing')
      return { definition, gameId: seat?.gameId ?? null, result: null };

    const { gameId, score } = seat;
    const puzzle = puzzles.find(({ id }) => id === seat.dealId);
    const par = puzzle?.par ?? definition.dailyPar;
    const points = overallPoints(score, par);
    const coachScore = puzzle?.coachResult?.score ?? null;
    return { definition, gameId, result: { score, par, points, coachScore } };
  });
  return { day, language, legs, complete: legs.every(({ result }) => result) };
}

/** The unfinished ones, in order from the game after this one, and round again to it. */
export function legsAfter({ legs }: Round, kind: string): Leg[] {
  const next = legs.findIndex(({ definition }) => definition.kind === kind) + 1;
  return [...legs.slice(next), ...legs.slice(0, next)].filter(({ result }) => !result);
}
