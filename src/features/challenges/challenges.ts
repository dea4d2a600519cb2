import type { Day } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import { dealPuzzle } from '../../core/play/dealer.ts';
import type { PlayersGame } from '../../core/play/stored-game.ts';
import { countedTry } from '../../core/play/tries.ts';
import { visibleGame } from '../../core/play/visible-game.ts';
import type { ChallengeRow, PuzzleRow, SeatRow, Transaction } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import { lockPuzzles, lockUser } from '../../db/locks.ts';
import { setUp } from '../../engine/setup.ts';

export type Challenge = ChallengeRow & { puzzle: PuzzleRow };
type SeatKey = Pick<SeatRow, 'gameId' | 'position'>;

const keyOf = ({ gameId, position }: SeatKey): SeatKey => ({ gameId, position });

export function findChallenge({ db }: Core, token: string): Promise<Challenge | null> {
  return db.challenge.findUnique({ where: { token }, include: { puzzle: true } });
}

/** Whether the user's seat in this game is compared on a challenge's page. */
export async function isEntered({ db }: Core, userId: string, gameId: string): Promise<boolean> {
  return (await db.entrant.count({ where: { gameId, seat: { userId } } })) > 0;
}

async function enter(
  tx: Transaction,
  token: string,
  seat: SeatKey,
  sender: boolean,
): Promise<void> {
  const entrant = { token, ...keyOf(seat) };
  await tx.entrant.upsert({
    where: { token_gameId_position: entrant },
    create: { ...entrant, sender },
    update: sender ? { sender } : {},
  });
}

/** Gives one seat's place in any challenges to another. */
export async function moveEntrant(tx: Transaction, from: SeatKey, to: SeatKey): Promise<void> {
  const where = keyOf(from);
  for (const { token, sender } of await tx.entrant.findMany({ where }))
    await enter(tx, token, to, sender);
  await tx.entrant.deleteMany({ where });
}

/** The puzzle that a friend plays. A deal that seated several people is dealt again for one. */
async function puzzleForOne(tx: Transaction, game: PlayersGame): Promise<PuzzleRow> {
  const { definition, puzzle, seats, referee } = game;
  const people = seats.filter(({ role }) => role !== 'computer').length;
  if (people === 1 || !definition.table) return puzzle;
  const config = definition.table.seat(JSON.parse(puzzle.config), 1);
  return tx.puzzle.create({
    data: dealPuzzle(definition, config, { ...puzzle, pack: referee.pack }),
  });
}

/** Gives the token of a finished game's challenge, making one if need be. */
export function sendChallenge(core: Core, userId: string, game: PlayersGame): Promise<string> {
  const { definition, choice, custom } = visibleGame(game);
  return core.transaction(async (tx) => {
    await lockUser(tx, userId);
    const own = await tx.seat.findUniqueOrThrow({
      where: { gameId_position: keyOf(game.ownSeat) },
    });
    // A second try was played knowing the answer, so the one that counts is sent in its place.
    const sent = (own.dealId && (await countedTry(tx, userId, own.dealId))) || own;
    const entered = await tx.entrant.findFirst({ where: keyOf(sent) });
    if (entered) return entered.token;

    const dealId = sent.dealId ?? (await puzzleForOne(tx, game)).id;
    await tx.seat.updateMany({ where: keyOf(sent), data: { dealId } });
    // Help that comes from the options is part of the deal, so the friend has it too.
    const setup = setUp(definition, choice, game.referee.pack);
    const assisted = setup.ok && setup.value.assisted === true;
    const { token } = await tx.challenge.create({
      data: { token: newId(), puzzleId: dealId, preset: choice.preset, custom, assisted },
    });
    await enter(tx, token, sent, true);
    return token;
  });
}

/** Enters the user, with the game that they have on this deal or else a new one. Returns its id. */
export function acceptChallenge(
  { transaction, store }: Core,
  { token, puzzle, preset, custom, assisted }: Challenge,
  userId: string,
  today: Day,
): Promise<string | null> {
  // A daily that is still open to them is their one try at it, and no rehearsal for it.
  const day = puzzle.day !== null && puzzle.day >= today ? puzzle.day : null;
  const setup = {
    puzzle,
    day,
    choice: { preset, options: {} },
    custom,
    assisted,
    userIds: [userId],
  };

  return transaction(async (tx) => {
    await lockUser(tx, userId);
    await lockPuzzles(tx, [puzzle.id]);
    // It goes with its last player, who may just have left.
    if ((await tx.challenge.count({ where: { token } })) === 0) return null;

    const seat = (await countedTry(tx, userId, puzzle.id)) ?? {
      gameId: await store.create(tx, { ...setup, mode: day ? 'daily' : 'challenge' }),
      position: 0,
    };
    await enter(tx, token, seat, false);
    return seat.gameId;
  });
}
