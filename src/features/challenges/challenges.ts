import { dayOf, type Day } from '../../core/calendar.ts';
import { mayMeet, NOT_YOUR_CIRCLE } from '../../core/identity/circles.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import { dealPuzzle } from '../../core/play/dealer.ts';
import type { PlayersGame } from '../../core/play/stored-game.ts';
import { countedTry } from '../../core/play/tries.ts';
import { visibleGame } from '../../core/play/visible-game.ts';
import type { ChallengeRow, PuzzleRow, SeatRow, Transaction } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import { lockPuzzles, lockUser } from '../../db/locks.ts';
import { setUp } from '../../engine/setup.ts';
import { rankedFrom } from '../dailies/index.ts';

const MOST_OFFERED = 4;
const LATEST_FIRST = { enteredAt: { sort: 'desc', nulls: 'last' } } as const;

export type Challenge = ChallengeRow & { puzzle: PuzzleRow };
type SeatKey = Pick<SeatRow, 'gameId' | 'position'>;

const keyOf = ({ gameId, position }: SeatKey): SeatKey => ({ gameId, position });

export function findChallenge({ db }: Core, token: string): Promise<Challenge | null> {
  return db.challenge.findUnique({ where: { token }, include: { puzzle: true } });
}

/** The ids of the users who are compared in a challenge. */
export async function entrantsOf(tx: Transaction, token: string): Promise<string[]> {
  const entrants = await tx.entrant.findMany({
    where: { token },
    select: { seat: { select: { userId: true } } },
  });
  return entrants.flatMap(({ seat }) => seat.userId ?? []);
}

/** The latest few challenges in which the user's seat in this game is compared. */
export async function challengesOf(
  { db }: Core,
  userId: string,
  gameId: string,
): Promise<{ token: string; own: boolean; sender: string | null }[]> {
  const entered = await db.entrant.findMany({
    where: { gameId, seat: { userId } },
    orderBy: LATEST_FIRST,
    take: MOST_OFFERED,
  });
  if (entered.length === 0) return [];
  const senders = await db.entrant.findMany({
    where: { token: { in: entered.map(({ token }) => token) }, sender: true },
    select: { token: true, seat: { select: { user: { select: { name: true } } } } },
  });
  return entered.map(({ token, sender: own }) => ({
    token,
    own,
    sender: senders.find((each) => each.token === token)?.seat.user?.name ?? null,
  }));
}

async function enter(
  tx: Transaction,
  seat: SeatKey,
  { token, sender, enteredAt }: { token: string; sender: boolean; enteredAt: Date | null },
): Promise<void> {
  const entrant = { token, ...keyOf(seat) };
  await tx.entrant.upsert({
    where: { token_gameId_position: entrant },
    create: { ...entrant, sender, enteredAt },
    update: sender ? { sender, enteredAt } : { enteredAt },
  });
}

/** Gives one seat's place in any challenges to another. */
export async function moveEntrant(tx: Transaction, from: SeatKey, to: SeatKey): Promise<void> {
  const where = keyOf(from);
  for (const place of await tx.entrant.findMany({ where })) await enter(tx, to, place);
  await tx.entrant.deleteMany({ where });
}

/**
 * The id of the puzzle that friends play. A deal that seated several people is dealt again for one,
 * and the game is everyone's try at that, because they have all seen the answer.
 */
async function shareDeal(
  tx: Transaction,
  game: PlayersGame,
  dealId: string | null,
): Promise<string> {
  const { definition, row, puzzle, seats, referee } = game;
  const alone = seats.filter(({ role }) => role !== 'computer').length === 1;
  const id = dealId ?? (alone || !definition.table ? puzzle.id : newId());
  if (definition.table && (await tx.puzzle.count({ where: { id } })) === 0) {
    const config = definition.table.seat(JSON.parse(puzzle.config), 1);
    const dealt = dealPuzzle(definition, config, { ...puzzle, pack: referee.pack });
    await tx.puzzle.create({ data: { ...dealt, id } });
  }
  await tx.seat.updateMany({
    where: { gameId: row.id, role: 'player', dealId: null },
    data: { dealId: id },
  });
  return id;
}

/** Gives the token of the challenge that a finished game last entered, making one if need be. */
export function sendChallenge(core: Core, userId: string, game: PlayersGame): Promise<string> {
  const { definition, choice, custom } = visibleGame(game);
  return core.transaction(async (tx) => {
    await lockUser(tx, userId);
    await lockPuzzles(tx, [game.puzzle.id, game.ownSeat.dealId ?? game.puzzle.id]);
    const own = await tx.seat.findUniqueOrThrow({
      where: { gameId_position: keyOf(game.ownSeat) },
    });
    // A second try was played knowing the answer, so the one that counts is sent in its place.
    const sent = (own.dealId && (await countedTry(tx, userId, own.dealId))) || own;
    const entered = await tx.entrant.findFirst({ where: keyOf(sent), orderBy: LATEST_FIRST });
    if (entered) return entered.token;

    const puzzleId = await shareDeal(tx, game, own.dealId);
    // Help that comes from the options is part of the deal, so the friend has it too.
    const setup = setUp(definition, choice, game.referee.pack);
    const assisted = setup.ok && setup.value.assisted === true;
    const { token } = await tx.challenge.create({
      data: { token: newId(), puzzleId, preset: choice.preset, custom, assisted },
    });
    await enter(tx, sent, { token, sender: true, enteredAt: core.now() });
    return token;
  });
}

/** The day of the daily that a challenge is, if that is still open. It is then no rehearsal for it. */
export function openDailyOf({ puzzle: { day } }: Challenge, today: Day): Day | null {
  return day !== null && day >= today ? day : null;
}

/** Enters the user, with the game that they have on this deal or else a new one. Returns its id. */
export function acceptChallenge(
  { transaction, store, now }: Core,
  challenge: Challenge,
  player: { userId: string; timeZone: string },
): Promise<string | null> {
  const { token, puzzle, preset, custom, assisted } = challenge;
  const { userId, timeZone } = player;
  const day = openDailyOf(challenge, dayOf(now(), timeZone));
  const setup = { puzzle, choice: { preset, options: {} }, custom, assisted, userIds: [userId] };

  async function begin(tx: Transaction): Promise<SeatKey> {
    const daily = day ? { day, rankedFrom: await rankedFrom(tx, player, day, now()) } : undefined;
    const gameId = await store.create(tx, { ...setup, daily, mode: day ? 'daily' : 'challenge' });
    return { gameId, position: 0 };
  }

  return transaction(async (tx) => {
    await lockUser(tx, userId);
    await lockPuzzles(tx, [puzzle.id]);
    // It goes with its last player, who may just have left.
    if ((await tx.challenge.count({ where: { token } })) === 0) return null;
    if (!(await mayMeet(tx, userId, await entrantsOf(tx, token))))
      throw new NotAllowed(NOT_YOUR_CIRCLE);

    const seat = (await countedTry(tx, userId, puzzle.id)) ?? (await begin(tx));
    await enter(tx, seat, { token, sender: false, enteredAt: now() });
    return seat.gameId;
  });
}
