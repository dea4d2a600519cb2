// Chooses a player's next drill. Asking twice gives the same one until it is answered.
import { addDays, dayOf } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import { stateAt } from '../../core/play/replay.ts';
import type { PlayersGame } from '../../core/play/stored-game.ts';
import { DEFAULT_LANGUAGE, packToDeal } from '../../core/puzzle-languages.ts';
import type { DrillRow, Transaction } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import { lockUser } from '../../db/locks.ts';
import { chanceFrom } from '../../engine/chance.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import type { Pack } from '../../engine/pack.ts';
import { isPlayed } from '../../engine/referee.ts';
import { at } from '../../engine/result.ts';
import type { Exercise } from '../../games/drills.ts';
import { dueMistake } from './mistakes.ts';
import { levelFor } from './rating.ts';
import { ratingOf } from './ratings.ts';

/** The types of drill that come from the player's own games. */
export const MISTAKE = 'mistake';
export const RETRY = 'retry';

/** No drill has the deal of one of this many before it. */
const RECENT = 100;
/** A daily is open for less than this many days either side of the date in UTC. */
const DAYS_OPEN = 2;

/** What the player asked to practise. With no type or fault, it is anything. */
export interface Wish {
  type?: string;
  fault?: string;
  /** For the drills that are dealt. A mistake comes back in the language that it was made in. */
  language?: string;
}

type Dealt = Pick<DrillRow, 'kind' | 'type' | 'pack' | 'edition'> &
  Partial<Pick<DrillRow, 'level' | 'gameId' | 'move' | 'wish'>> & { exercise: Exercise };

async function reopen(
  tx: Transaction,
  id: string,
  wish: string | undefined,
  dealtAt: Date,
): Promise<string> {
  await tx.drill.updateMany({ where: { id }, data: { wish, dealtAt } });
  return id;
}

/** Gives the id of an open drill like this one, if a second tap or tab has made one meanwhile. */
function store({ transaction, now }: Core, userId: string, dealt: Dealt): Promise<string> {
  const { kind, type, pack, gameId, move } = dealt;
  return transaction(async (tx) => {
    await lockUser(tx, userId);
    const open = await tx.drill.findFirst({
      where: { userId, kind, type, pack, gameId, move, result: null },
    });
    if (open) return reopen(tx, open.id, dealt.wish, now());
    const exercise = JSON.stringify(dealt.exercise);
    const data = { ...dealt, exercise, id: newId(), userId, dealtAt: now() };
    return (await tx.drill.create({ data })).id;
  });
}

/** The position before a move that was made at the player's screen. Null if there was none such. */
async function ownPosition(
  core: Core,
  game: PlayersGame,
  move: number,
  type: string,
): Promise<Dealt | null> {
  const log = await core.store.log(game.row.id);
  const logged = log[move];
  if (!logged || !isPlayed(logged.move)) return null;
  if (!game.seatsAtScreen.some(({ position }) => position === logged.seat)) return null;
  const { kind, pack, edition, seed, rulesVersion } = game.puzzle;
  const state = stateAt(game, log, move);
  const exercise = {
    seed,
    rulesVersion,
    state,
    seat: logged.seat,
    question: null,
    played: logged.move,
  };
  return { kind, type, pack, edition, gameId: game.row.id, move, exercise };
}

export async function dealRetry(
  core: Core,
  userId: string,
  game: PlayersGame,
  move: number,
): Promise<string | null> {
  const dealt = await ownPosition(core, game, move, RETRY);
  return dealt && store(core, userId, dealt);
}

async function ownMistake(
  core: Core,
  where: { userId: string; kind: string; fault?: string },
): Promise<Dealt | null> {
  const mistake = await dueMistake(core.db, where, core.now());
  const game = mistake && (await core.store.loadFor(where.userId, mistake.gameId));
  return game && ownPosition(core, game, mistake.move, MISTAKE);
}

/** The deals of the open dailies, and of the player's last drills. */
async function dealsToAvoid(
  { db, now }: Core,
  userId: string,
  definition: GameDefinition,
): Promise<string[]> {
  if (!definition.fingerprint) return [];
  const { kind } = definition;
  const today = dayOf(now(), 'UTC');
  const day = { gte: addDays(today, -DAYS_OPEN), lte: addDays(today, DAYS_OPEN) };
  const dailies = await db.puzzle.findMany({ where: { kind, day }, select: { firstState: true } });
  const drills = await db.drill.findMany({
    where: { userId, kind },
    orderBy: { dealtAt: 'desc' },
    take: RECENT,
    select: { exercise: true },
  });
  return [
    ...dailies.map(({ firstState }): unknown => JSON.parse(firstState)),
    ...drills.map(({ exercise }) => (JSON.parse(exercise) as Exercise).state),
  ].flatMap((state) => definition.fingerprint?.(state) ?? []);
}

async function newDrill(
  core: Core,
  userId: string,
  definition: GameDefinition,
  type: string,
  pack: Pack,
): Promise<Dealt> {
  const { kind } = definition;
  const seed = core.dealer.newSeed();
  const source = { kind, type, pack: pack.name, edition: pack.edition };
  const level = levelFor(await ratingOf(core.db, userId, kind), chanceFrom(seed)('level'));
  const order = { ...source, level, seed, avoid: await dealsToAvoid(core, userId, definition) };
  const { quick } = core.coach;
  return { ...source, ...(await quick.queue.inTurn(userId, () => quick.run('dealDrill', order))) };
}

function languageWishedFor({ wish }: Pick<DrillRow, 'wish'>): string {
  return (JSON.parse(wish) as Wish).language ?? DEFAULT_LANGUAGE;
}

/** Returns its id. A mistake that is due takes every other turn, and the game's drills share the rest. */
export async function dealNext(
  core: Core,
  userId: string,
  definition: GameDefinition,
  { type, fault, language }: Wish,
): Promise<string> {
  const { kind, drills = {}, coach } = definition;
  const wanted = type ?? (fault && coach?.faults[fault]?.drill);
  const types = wanted ? [wanted] : Object.keys(drills);
  const pack = packToDeal(definition, language ?? DEFAULT_LANGUAGE);
  const dealt = { type: { in: types }, pack: pack.name };
  const latest = await core.db.drill.findMany({
    where: { userId, kind, OR: type ? [dealt] : [dealt, { type: MISTAKE }] },
    orderBy: { dealtAt: 'desc' },
    take: 2,
    omit: { exercise: true },
  });
  const [last] = latest;
  const wish = JSON.stringify({ type, fault, language });
  // A mistake left open while practising another language waits for its next turn.
  if (last?.result === null && languageWishedFor(last) === pack.language)
    return reopen(core.db, last.id, wish, core.now());

  const isTurnOfMistakes = !type && last?.type !== MISTAKE;
  const own = isTurnOfMistakes ? await ownMistake(core, { userId, kind, fault }) : null;
  const lastDealt = latest.find((drill) => drill.type !== MISTAKE)?.type ?? '';
  const next = at(types, (types.indexOf(lastDealt) + 1) % types.length);
  return store(core, userId, {
    ...(own ?? (await newDrill(core, userId, definition, next, pack))),
    wish,
  });
}
