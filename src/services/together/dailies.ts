import type { PuzzleRow, SeatRow } from '../../db/client.ts';
import { isDuplicate } from '../../db/errors.ts';
import { lockUser } from '../../db/locks.ts';
import type { RegisteredGame } from '../../engine/game.ts';
import { defaultPreset } from '../../engine/setup.ts';
import { games } from '../../games/registry.ts';
import type { User } from '../accounts/user.ts';
import { addDays, type Day } from '../calendar.ts';
import type { Context } from '../context.ts';
import type { Dealer } from '../play/dealer.ts';
import type { GameStore } from '../play/store.ts';
import { countedTry } from './tries.ts';

export interface DailyCard {
  game: RegisteredGame;
  /** The user's try, once begun. */
  tried: Pick<SeatRow, 'gameId' | 'status' | 'score'> | undefined;
}

const STREAK_DAYS_A_QUERY = 100;

/** One puzzle a day in each game, the same for everyone. */
export class Dailies {
  constructor(
    private readonly context: Context,
    private readonly store: GameStore,
    private readonly dealer: Dealer,
  ) {}

  async cards(user: User | undefined, day: Day): Promise<DailyCard[]> {
    const select = { kind: true, gameId: true, status: true, score: true };
    const tries = user
      ? await this.context.db.seat.findMany({ where: { userId: user.id, day }, select })
      : [];
    return games.map((game) => ({ game, tried: tries.find(({ kind }) => kind === game.kind) }));
  }

  /** Days in a row with a finished daily, up to `day`. A streak lives until a whole day is missed. */
  async streak(user: User | undefined, day: Day): Promise<number> {
    if (!user) return 0;
    let streak = 0;
    for (let last = day; ; last = addDays(last, -STREAK_DAYS_A_QUERY)) {
      const days = { lte: last, gt: addDays(last, -STREAK_DAYS_A_QUERY) };
      const rows = await this.context.db.seat.groupBy({
        by: ['day'],
        where: { userId: user.id, day: days, finishedAt: { not: null } },
      });
      const played = new Set(rows.map((row) => row.day));
      for (let each = last; each > days.gt; each = addDays(each, -1)) {
        if (played.has(each)) streak++;
        else if (each !== day) return streak;
      }
    }
  }

  /** Starts the user's one try, or finds it. Returns the game's id. */
  async start(user: User, game: RegisteredGame, day: Day): Promise<string> {
    const { db } = this.context;
    const preset = game.dailyPreset ?? defaultPreset(game);
    const puzzle = await this.#puzzle(game, preset, day);
    return db.$transaction(async (tx) => {
      await lockUser(tx, user.id);
      const seat = await countedTry(tx, user.id, puzzle.id);
      const choice = { preset, options: {} };
      return (
        seat?.gameId ??
        this.store.create(tx, {
          puzzle,
          mode: 'daily',
          choice,
          custom: false,
          userIds: [user.id],
          day,
        })
      );
    });
  }

  /** Dealt by whoever asks first. If two servers do at once, the database picks the winner. */
  async #puzzle(game: RegisteredGame, preset: string, day: Day): Promise<PuzzleRow> {
    const { puzzle } = this.context.db;
    const where = { day_kind: { day, kind: game.kind } };
    const found = await puzzle.findUnique({ where });
    if (found) return found;
    try {
      return await puzzle.create({
        data: await this.dealer.forDay(game, game.rules.presets[preset], day),
      });
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      return puzzle.findUniqueOrThrow({ where });
    }
  }
}
