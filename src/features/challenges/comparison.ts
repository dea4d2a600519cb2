import { shownName } from '../../core/identity/names.ts';
import type { User } from '../../core/identity/user.ts';
import { packOf } from '../../core/packs.ts';
import { rulesOf } from '../../core/play/modes.ts';
import { namesOfSeats } from '../../core/play/rows.ts';
import { countedTry } from '../../core/play/tries.ts';
import type { Database, Prisma } from '../../db/client.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import type { Pack } from '../../engine/pack.ts';
import type { Name } from '../../engine/message.ts';
import { RESIGN } from '../../engine/referee.ts';
import { at } from '../../engine/result.ts';
import { gameOf } from '../../games/registry.ts';
import type { Challenge } from './challenges.ts';

const MOST_COMPARED = 50;
/** Of each game's log, so that a few endless games cannot fill the server's memory. */
const LONGEST_LOG = 300;

export interface Finisher {
  userId: string | null;
  name: Name;
  status: string;
  score: number;
  assisted: boolean;
  /** Whether it was played against others, on the deal that this challenge repeats for one. */
  atTable: boolean;
  own: boolean;
  moveCount: number;
  /** As many as stand in the first part of the log. */
  moves: string[];
}

/** All that a challenge's page may know. */
export interface Comparison {
  token: string;
  definition: GameDefinition;
  preset: string;
  language: string;
  pack: Pack;
  /** Null once the sender has deleted their account. */
  sender: { userId: string | null; name: Name; score: number } | null;
  /** The viewer's own game, once they have begun it. */
  gameId: string | null;
  /** How far the viewer's try at this deal has got, whether or not they have accepted. */
  tried: 'playing' | 'finished' | null;
  /** How many have finished. */
  finishers: number;
  /** The best of them, and the viewer. Null until the viewer has finished too. */
  ranking: Finisher[] | null;
}

export async function compare(
  db: Database,
  { token, preset, puzzleId, puzzle }: Challenge,
  user: User | undefined,
): Promise<Comparison> {
  const seatsWhere = async (where: Prisma.EntrantWhereInput, take: number) => {
    const entrants = await db.entrant.findMany({
      where: { token, ...where },
      orderBy: [{ seat: { score: 'desc' } }, { seat: { startedAt: 'asc' } }],
      take,
      include: {
        seat: { include: { user: { select: { name: true } }, game: { select: { mode: true } } } },
      },
    });
    return entrants.map(({ seat }) => seat);
  };
  const finished = { seat: { finishedAt: { not: null } } };
  const [sender] = await seatsWhere({ sender: true }, 1);
  const [own] = user ? await seatsWhere({ seat: { userId: user.id } }, 1) : [];
  const tried = user && (await countedTry(db, user.id, puzzleId));

  const comparison: Comparison = {
    token,
    definition: gameOf(puzzle.kind),
    preset,
    language: packOf(puzzle).language,
    pack: packOf(puzzle),
    sender: sender?.user
      ? { userId: sender.userId, name: shownName(sender.user.name), score: sender.score }
      : null,
    gameId: own?.gameId ?? null,
    tried: tried ? (tried.finishedAt ? 'finished' : 'playing') : null,
    finishers: await db.entrant.count({ where: { token, ...finished } }),
    ranking: null,
  };
  if (!own?.finishedAt) return comparison;

  const seats = await seatsWhere(finished, MOST_COMPARED);
  if (!seats.some(({ userId }) => userId === own.userId)) seats.push(own);
  const attempts = await db.attempt.findMany({
    where: {
      OR: seats.map(({ gameId, position }) => ({ gameId, seat: position })),
      move: { not: RESIGN },
      number: { lte: LONGEST_LOG },
    },
    orderBy: { number: 'asc' },
    select: { gameId: true, seat: true, move: true },
  });
  const names = namesOfSeats(
    seats.map(({ role, user }) => ({ role, name: null, userName: user?.name })),
  );
  const ranking = seats.map((seat, index) => ({
    userId: seat.userId,
    name: at(names, index),
    status: seat.status,
    score: seat.score,
    assisted: seat.assisted,
    atTable: rulesOf(seat.game.mode).live,
    own: seat.userId === own.userId,
    moveCount: seat.moves,
    // Those who sat at one table share a log.
    moves: attempts
      .filter((attempt) => attempt.gameId === seat.gameId && attempt.seat === seat.position)
      .map(({ move }) => move),
  }));
  return { ...comparison, ranking };
}
