import type { TallyRow } from '../../db/client.ts';
import type { RegisteredGame } from '../../engine/game.ts';
import { games } from '../../games/registry.ts';
import type { User } from '../accounts/user.ts';
import type { Day } from '../calendar.ts';
import type { Context } from '../context.ts';

const GAMES_CHARTED = 30;

export interface PresetStats {
  preset: string;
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
  game: RegisteredGame;
  presets: PresetStats[];
  /** The last finished games, oldest first. */
  recent: { startedAt: Date; preset: string; score: number; skill: number | null }[];
}

function presetStats(tally: TallyRow): PresetStats {
  const { preset, played, won, lost } = tally;
  const winnable = won > 0 || lost === played;
  return {
    preset,
    played,
    winRate: winnable ? Math.round((100 * won) / (won + lost)) : null,
    best: tally.bestScore || null,
    average: Math.round(tally.totalScore / played),
    streak: winnable ? tally.streak : null,
    longestStreak: winnable ? tally.longestStreak : null,
    guesses: JSON.parse(tally.guesses) as Record<number, number>,
  };
}

/** The figures on a profile. */
export class Stats {
  constructor(private readonly context: Context) {}

  /** For each game that the user has finished at least once. */
  async byGame({ id: userId }: User): Promise<GameStats[]> {
    const { db } = this.context;
    const tallies = await db.tally.findMany({ where: { userId } });
    const played = games.filter((game) => tallies.some(({ kind }) => kind === game.kind));
    return Promise.all(
      played.map(async (game) => {
        const { kind } = game;
        const own = Object.keys(game.rules.presets).flatMap((preset) =>
          tallies.filter((tally) => tally.kind === kind && tally.preset === preset),
        );
        const recent = await db.seat.findMany({
          where: { userId, kind, finishedAt: { not: null } },
          orderBy: { startedAt: 'desc' },
          take: GAMES_CHARTED,
          select: { startedAt: true, preset: true, score: true, skill: true },
        });
        return { game, presets: own.map(presetStats), recent: recent.reverse() };
      }),
    );
  }

  /** Games finished on each day since `from`. */
  async activity({ id: userId }: User, from: Day): Promise<Map<Day, number>> {
    const rows = await this.context.db.activity.findMany({
      where: { userId, day: { gte: from } },
      select: { day: true, games: true },
    });
    return new Map(rows.map(({ day, games: finished }) => [day, finished]));
  }
}
