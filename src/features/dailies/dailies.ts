import { addDays, type Day } from '../../core/calendar.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { countedTry } from '../../core/play/tries.ts';
import type { PuzzleRow, SeatRow } from '../../db/client.ts';
import { isDuplicate } from '../../db/errors.ts';
import { lockUser } from '../../db/locks.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { defaultPreset } from '../../engine/setup.ts';
import { games } from '../../games/registry.ts';

const STREAK_DAYS_A_QUERY = 100;
/** No daily is like one from this many days before it. */
const DAYS_WITHOUT_REPEATS = 200;

export interface Daily {
  definition: GameDefinition;
  /** The user's try, once begun. */
  tried: Pick<SeatRow, 'status' | 'score'> | undefined;
}

export async function dailiesOn({ db }: Core, user: User | undefined, day: Day): Promise<Daily[]> {
  const select = { kind: true, status: true, score: true };
  const tries = user ? await db.seat.findMany({ where: { userId: user.id, day }, select }) : [];
  return games.map((definition) => ({
    definition,
    tried: tries.find(({ kind }) => kind === definition.kind),
  }));
}

/** Days in a row with a finished daily, up to `day`. A streak lives until a whole day is missed. */
export async function streakOf({ db }: Core, user: User | undefined, day: Day): Promise<number> {
  if (!user) return 0;
  let streak = 0;
  for (let last = day; ; last = addDays(last, -STREAK_DAYS_A_QUERY)) {
    const days = { lte: last, gt: addDays(last, -STREAK_DAYS_A_QUERY) };
    const rows = await db.seat.groupBy({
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

/**
 * Dealt by whoever asks first, from a seed that owes nothing to the date. If two servers deal at
 * once, the database picks the winner.
 */
async function puzzleFor(
  { db, dealer }: Core,
  definition: GameDefinition,
  preset: string,
  day: Day,
): Promise<PuzzleRow> {
  const { kind, rules } = definition;
  const where = { day_kind: { day, kind } };
  const found = await db.puzzle.findUnique({ where });
  if (found) return found;

  const recent = { kind, day: { gte: addDays(day, -DAYS_WITHOUT_REPEATS) } };
  const dealt = await dealer.unlike(definition, rules.presets[preset], () =>
    db.puzzle.findMany({ where: recent }),
  );
  try {
    return await db.puzzle.create({ data: { ...dealt, day } });
  } catch (error) {
    if (!isDuplicate(error)) throw error;
    return db.puzzle.findUniqueOrThrow({ where });
  }
}

/** Starts the user's one try, or finds it. Returns the game's id. */
export async function startDaily(
  core: Core,
  userId: string,
  definition: GameDefinition,
  day: Day,
): Promise<string> {
  const choice = { preset: definition.dailyPreset ?? defaultPreset(definition), options: {} };
  const puzzle = await puzzleFor(core, definition, choice.preset, day);
  return core.transaction(async (tx) => {
    await lockUser(tx, userId);
    const tried = await countedTry(tx, userId, puzzle.id);
    if (tried) return tried.gameId;
    return core.store.create(tx, {
      puzzle,
      mode: 'daily',
      choice,
      custom: false,
      userIds: [userId],
      day,
    });
  });
}
