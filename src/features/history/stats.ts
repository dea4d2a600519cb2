import { LANGUAGE_CODES } from '../../content/languages/index.ts';
import type { TallyRow } from '../../db/client.ts';
import { countFinished } from '../../db/history-queries.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { at } from '../../engine/result.ts';
import { games } from '../../games/registry.ts';
import { addDays, startOfDay, type Day } from '../../core/calendar.ts';
import type { Context } from '../../core/context.ts';

const GAMES_CHARTED = 30;

export interface PresetStats {
  preset: string;
  language: string;
  played: number;
  /** A percentage. Null, like the streaks, where games end with a score and no winner. */
  winRate: number | null;
  best: number | null;
  average: number;
  streak: number | null;
  longestStreak: number | null;
  /** Wins by number of guesses. */
  guesses: Record<number, number>;
}

export interface GameStats {
  definition: GameDefinition;
  presets: PresetStats[];
  /** The last finished games, oldest first. */
  recent: { startedAt: Date; preset: string; score: number; skill: number | null }[];
}

function presetStats(tally: TallyRow): PresetStats {
  const { preset, language, played, won, lost } = tally;
  const winnable = won + lost > 0;
  return {
    preset,
    language,
    played,
    winRate: winnable ? Math.round((100 * won) / (won + lost)) : null,
    best: tally.bestScore || null,
    average: Math.round(tally.totalScore / played),
    streak: winnable ? tally.streak : null,
    longestStreak: winnable ? tally.longestStreak : null,
    guesses: JSON.parse(tally.guesses) as Record<number, number>,
  };
}

/** For each game that the user has finished at least once. */
export async function statsByGame({ db }: Context, userId: string): Promise<GameStats[]> {
  const tallies = await db.tally.findMany({ where: { userId } });
  const played = games.filter((game) => tallies.some(({ kind }) => kind === game.kind));
  return Promise.all(
    played.map(async (definition) => {
      const { kind } = definition;
      const own = LANGUAGE_CODES.flatMap((language) =>
        Object.keys(definition.rules.presets).flatMap((preset) =>
          tallies.filter(
            (each) => each.kind === kind && each.preset === preset && each.language === language,
          ),
        ),
      );
      const recent = await db.seat.findMany({
        where: { userId, kind, finishedAt: { not: null } },
        orderBy: { startedAt: 'desc' },
        take: GAMES_CHARTED,
        select: { startedAt: true, preset: true, score: true, skill: true },
      });
      return { definition, presets: own.map(presetStats), recent: recent.reverse() };
    }),
  );
}

/** Games finished on each day from `first` to `last`, on the calendar of this time zone. */
export async function gamesByDay(
  { db }: Context,
  userId: string,
  [first, last]: [Day, Day],
  timeZone: string,
): Promise<Map<Day, number>> {
  const days: Day[] = [];
  for (let day = first; day <= last; day = addDays(day, 1)) days.push(day);
  const spans = days.map((day) => ({
    from: startOfDay(day, timeZone),
    until: startOfDay(addDays(day, 1), timeZone),
  }));
  const counts = await countFinished(db, userId, spans);
  return new Map(days.map((day, index) => [day, at(counts, index)]));
}
