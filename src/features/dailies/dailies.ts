import { addDays, dayOf, type Day } from '../../core/calendar.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { countedTry } from '../../core/play/tries.ts';
import { languageFor, packToDeal } from '../../core/puzzle-languages.ts';
import type { PuzzleRow, SeatRow } from '../../db/client.ts';
import { isDuplicate } from '../../db/errors.ts';
import { lockUser } from '../../db/locks.ts';
import { chanceFrom } from '../../engine/chance.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import type { Pack } from '../../engine/pack.ts';
import { defaultPreset } from '../../engine/setup.ts';
import { games } from '../../games/registry.ts';
import { rankedFrom } from './zones.ts';

/** No daily is like one from within this many days of it. */
const DAYS_WITHOUT_REPEATS = 200;

export interface Daily {
  definition: GameDefinition;
  /** The user's try, once begun. */
  tried: Pick<SeatRow, 'status' | 'score'> | undefined;
}

/** Picks out a game's daily for someone who plays in this language. A game without words has one for all. */
export function isDailyOf(
  definition: GameDefinition,
  wished: string,
): (row: Pick<SeatRow, 'kind' | 'language'>) => boolean {
  return ({ kind, language }) =>
    kind === definition.kind && language === languageFor(definition, wished);
}

export async function dailiesOn(
  { db }: Core,
  user: User | undefined,
  day: Day,
  language: string,
): Promise<Daily[]> {
  const select = { kind: true, language: true, status: true, score: true };
  const tries = user ? await db.seat.findMany({ where: { userId: user.id, day }, select }) : [];
  return games.map((definition) => ({
    definition,
    tried: tries.find(isDailyOf(definition, language)),
  }));
}

/**
 * Dealt by whoever asks first, from a seed that owes nothing to the date. If two servers deal at
 * once, the database picks the winner.
 */
async function puzzleFor(
  { db, dealer }: Core,
  definition: GameDefinition,
  pack: Pack,
  preset: string,
  day: Day,
): Promise<PuzzleRow> {
  const { kind, rules } = definition;
  const where = { day_kind_pack: { day, kind, pack: pack.name } };
  const found = await db.puzzle.findUnique({ where });
  if (found) return found;

  const near = {
    gte: addDays(day, -DAYS_WITHOUT_REPEATS),
    lte: addDays(day, DAYS_WITHOUT_REPEATS),
  };
  const configFor = (seed: string): unknown =>
    definition.dailyConfig?.(chanceFrom(seed)('daily'), pack) ?? rules.presets[preset];
  const dealt = await dealer.unlike(definition, configFor, pack, () =>
    db.puzzle.findMany({ where: { kind, pack: pack.name, day: near } }),
  );
  const env = { chance: chanceFrom(dealt.seed), pack };
  const par = definition.parFor?.(JSON.parse(dealt.config), env);
  try {
    return await db.puzzle.create({ data: { ...dealt, day, par } });
  } catch (error) {
    if (!isDuplicate(error)) throw error;
    return db.puzzle.findUniqueOrThrow({ where });
  }
}

/** Starts the user's one try at a day's daily, or finds it. Returns the game's id. */
export async function startDaily(
  core: Core,
  player: { userId: string; timeZone: string },
  definition: GameDefinition,
  day: Day,
  language: string,
): Promise<string> {
  const { userId, timeZone } = player;
  const today = dayOf(core.now(), timeZone);
  const choice = { preset: definition.dailyPreset ?? defaultPreset(definition), options: {} };
  const pack = packToDeal(definition, language);
  const puzzle = await puzzleFor(core, definition, pack, choice.preset, day);
  return core.transaction(async (tx) => {
    await lockUser(tx, userId);
    const tried = await countedTry(tx, userId, puzzle.id);
    if (tried) return tried.gameId;
    const setup = { puzzle, choice, custom: false, userIds: [userId] };
    if (day < today) return core.store.create(tx, { ...setup, mode: 'archive' });
    const daily = { day, rankedFrom: await rankedFrom(tx, player, day, core.now()) };
    return core.store.create(tx, { ...setup, mode: 'daily', daily });
  });
}
