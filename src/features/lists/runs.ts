// A run is one player's go through a list, as one game. Nothing stores its order: each game is dealt
// on an entry that the run has not yet had, so a run carries on through any edit.
import { randomInt } from 'node:crypto';
import type { Merge, MovedGame } from '../../core/handlers.ts';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { lockUser } from '../../db/locks.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import type { Entry } from '../../engine/entry.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import { isWorthPlaying, offersOf, rivalsOf, type Offer } from './fit.ts';
import { keyOf, type WordList } from './lists.ts';

export interface Played {
  gameId: string;
  answer: string;
  misses: number;
  solved: boolean;
}

export interface Run {
  number: number;
  onlyMissed: boolean;
  /** How many games have been dealt in it. */
  dealt: number;
  /** Its finished games on entries that the list still has, in order. */
  played: Played[];
  /** The entries that it has yet to finish. */
  left: Entry[];
  /** The id of its game in progress. */
  playing: string | null;
}

/** Who is going through which list, and how. */
export interface Runner {
  userId: string;
  token: string;
  offer: Offer;
}

/** Once a run is over: whether to begin again with every entry, with the missed, or not at all. */
export type Again = 'all' | 'missed' | 'no';

export const isOver = ({ left, playing }: Run): boolean => left.length === 0 && !playing;
export const lengthOfRun = ({ played, left, playing }: Run): number =>
  played.length + Math.max(left.length, playing ? 1 : 0);

function whereIs({ userId, token, offer }: Runner) {
  return { userId, token, kind: offer.definition.kind, evil: offer.evil };
}

/** The games of the latest run that is numbered below this. */
async function gamesBefore(tx: Transaction, runner: Runner, below?: number) {
  const where = { ...whereIs(runner), run: { lt: below } };
  const latest = await tx.listGame.findFirst({ where, orderBy: { run: 'desc' } });
  if (!latest) return [];
  const rows = await tx.listGame.findMany({
    where: { ...where, run: latest.run },
    orderBy: { position: 'asc' },
    include: { game: { select: { seats: { where: { position: 0 }, select: { status: true } } } } },
  });
  return rows.map(({ game, ...row }) => ({ ...row, status: at(game.seats, 0).status }));
}

function playedIn(games: Awaited<ReturnType<typeof gamesBefore>>): Played[] {
  return games.flatMap(({ gameId, answer, misses, status }) =>
    answer === null ? [] : { gameId, answer, misses, solved: status === 'won' },
  );
}

function missedIn(played: readonly Played[], entries: readonly Entry[]): Entry[] {
  const missed = new Set(played.filter(({ solved }) => !solved).map(({ answer }) => keyOf(answer)));
  return entries.filter(({ text }) => missed.has(keyOf(text)));
}

/** Null if they have not begun one. */
export async function latestRun(tx: Transaction, runner: Runner): Promise<Run | null> {
  const games = await gamesBefore(tx, runner);
  if (!games[0]) return null;
  const { run: number, onlyMissed } = games[0];
  const entries = onlyMissed
    ? missedIn(playedIn(await gamesBefore(tx, runner, number)), runner.offer.entries)
    : runner.offer.entries;
  const listed = new Set(entries.map(({ text }) => keyOf(text)));
  const played = playedIn(games).filter(({ answer }) => listed.has(keyOf(answer)));
  const finished = new Set(played.map(({ answer }) => keyOf(answer)));
  return {
    number,
    onlyMissed,
    dealt: games.length,
    played,
    left: entries.filter(({ text }) => !finished.has(keyOf(text))),
    playing: games.find(({ status }) => status === 'playing')?.gameId ?? null,
  };
}

/** The ways in which someone can play a list as this game. One that they have begun stays on offer. */
export async function offersTo(
  { db }: Core,
  userId: string | undefined,
  list: WordList,
  definition: GameDefinition,
): Promise<{ offer: Offer; run: Run | null }[]> {
  const found = [];
  for (const offer of offersOf(list, definition)) {
    const latest = userId ? await latestRun(db, { userId, token: list.token, offer }) : null;
    // An edit may have taken away all that a run was about.
    const run = latest && lengthOfRun(latest) > 0 ? latest : null;
    if (run || isWorthPlaying(offer, list.pack)) found.push({ offer, run });
  }
  return found;
}

async function lastNumber(tx: Transaction, userId: string, token: string): Promise<number> {
  const { _max } = await tx.listGame.aggregate({ where: { userId, token }, _max: { run: true } });
  return _max.run ?? 0;
}

async function runAfter(tx: Transaction, runner: Runner, missed: Entry[]): Promise<Run> {
  const number = (await lastNumber(tx, runner.userId, runner.token)) + 1;
  const onlyMissed = missed.length > 0;
  const left = onlyMissed ? missed : runner.offer.entries;
  return { number, onlyMissed, dealt: 0, played: [], left, playing: null };
}

/** An entry with no rival left is played honestly. */
function setupFor({ definition, evil }: Offer, entries: Entry[], pack: Pack) {
  const play = definition.entries;
  if (!play) throw new Error(`${definition.kind} is not played on entries`);
  const entry = at(entries, randomInt(entries.length));
  const rivals = evil ? rivalsOf(definition, entry, { entries, pack }) : [];
  return play.evil && rivals.length > 0
    ? { preset: play.evil.preset, config: play.evil.configFor([entry, ...rivals], pack) }
    : { preset: play.preset, config: play.configFor(entry, pack) };
}

/** The id of the player's game in progress, or of a new one. Null if the run is over, and stays so. */
export function nextGame(
  { transaction, dealer, store }: Core,
  { pack }: WordList,
  runner: Runner,
  again: Again,
): Promise<string | null> {
  const { userId, offer } = runner;
  return transaction(async (tx) => {
    await lockUser(tx, userId);
    let run = await latestRun(tx, runner);
    if (run?.playing) return run.playing;
    if (!run || isOver(run)) {
      if (run && again === 'no') return null;
      const missed = run && again === 'missed' ? missedIn(run.played, offer.entries) : [];
      run = await runAfter(tx, runner, missed);
    }

    const { preset, config } = setupFor(offer, run.left, pack);
    const puzzle = dealer.from(offer.definition, config, pack);
    await tx.puzzle.create({ data: puzzle });
    const setup = { puzzle, choice: { preset, options: {} }, custom: false, userIds: [userId] };
    const gameId = await store.create(tx, { ...setup, mode: 'list' });
    const place = { run: run.number, position: run.dealt, onlyMissed: run.onlyMissed };
    await tx.listGame.createMany({ data: { ...whereIs(runner), ...place, gameId } });
    return gameId;
  });
}

export async function recordResult(tx: Transaction, game: MovedGame): Promise<void> {
  const result = game.mode === 'list' ? game.definition.entries?.resultOf(game.view) : undefined;
  if (result?.answer) await tx.listGame.updateMany({ where: { gameId: game.id }, data: result });
}

/** The guest's runs come after the account's, so that they carry on with the one in hand. */
export async function moveRuns(tx: Transaction, { guestId, accountId }: Merge): Promise<void> {
  for (const { token } of await tx.listGame.groupBy({ by: 'token', where: { userId: guestId } })) {
    const increment = await lastNumber(tx, accountId, token);
    await tx.listGame.updateMany({
      where: { userId: guestId, token },
      data: { userId: accountId, run: { increment } },
    });
  }
}
