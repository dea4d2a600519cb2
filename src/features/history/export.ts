import type { AttemptRow, Prisma } from '../../db/client.ts';
import type { LoggedMove } from '../../engine/referee.ts';
import { gameOf } from '../../games/registry.ts';
import type { User } from '../../core/identity/user.ts';
import type { Context } from '../../core/context.ts';
import { exportedNameOf, loggedMoveOf, storedNameOf } from '../../core/play/rows.ts';

const GAMES_A_BATCH = 50;
const MOVES_A_BATCH = 1000;

type Logged = Omit<AttemptRow, 'number' | 'playedAt'>;

export interface ExportedGame {
  id: string;
  kind: string;
  preset: string;
  /** Null in a game without words. */
  language: string | null;
  status: string;
  score: number;
  mode: string;
  custom: boolean;
  assisted: boolean;
  secondTry: boolean;
  startedAt: Date;
  finishedAt: Date | null;
  /** The user's own seat. */
  seat: number;
  players: string[];
  moves: LoggedMove[];
}

function readSeats({ db }: Context, where: Prisma.SeatWhereInput) {
  return db.seat.findMany({
    where,
    orderBy: [{ startedAt: 'asc' }, { gameId: 'asc' }],
    take: GAMES_A_BATCH,
    include: {
      game: {
        omit: { state: true },
        include: {
          seats: { orderBy: { position: 'asc' }, include: { user: { select: { name: true } } } },
        },
      },
    },
  });
}

type SeatInGame = Awaited<ReturnType<typeof readSeats>>[number];

/** Splits seats into runs whose logs are small enough to read together. */
function* withFewMoves(seats: SeatInGame[]): Generator<SeatInGame[]> {
  let run: SeatInGame[] = [];
  let moves = 0;
  for (const seat of seats) {
    if (run.length > 0 && moves + seat.game.moves > MOVES_A_BATCH) {
      yield run;
      [run, moves] = [[], 0];
    }
    run.push(seat);
    moves += seat.game.moves;
  }
  yield run;
}

function exported({ game, ...own }: SeatInGame, attempts: Logged[]): ExportedGame {
  const { kind, preset, status, score, assisted, secondTry, startedAt, finishedAt, position } = own;
  // Until a game is over, another player's move may be a secret: a ship's place, a hidden word.
  const isVisible = ({ seat }: Logged): boolean =>
    game.status === 'over' || seat === position || game.seats[seat]?.role === 'companion';
  // A move may have been made since the seat was read.
  const log = attempts.filter(({ gameId }) => gameId === game.id).slice(0, game.moves);
  return {
    id: game.id,
    kind,
    preset,
    language: gameOf(kind).hasLanguage ? own.language : null,
    status,
    score,
    mode: game.mode,
    custom: game.custom,
    assisted,
    secondTry,
    startedAt,
    finishedAt,
    seat: position,
    players: game.seats.map((seat) =>
      (seat.position === position ? storedNameOf : exportedNameOf)(seat, seat.user?.name),
    ),
    moves: log.filter(isVisible).map(loggedMoveOf),
  };
}

/** A user's whole history, oldest first. It holds one long game, or a few short ones, at a time. */
export async function* exportGames(context: Context, user: User): AsyncGenerator<ExportedGame> {
  let after = {};
  for (;;) {
    const batch = await readSeats(context, { userId: user.id, ...after });
    for (const seats of withFewMoves(batch)) {
      const attempts = await context.db.attempt.findMany({
        where: { gameId: { in: seats.map(({ gameId }) => gameId) } },
        orderBy: [{ gameId: 'asc' }, { number: 'asc' }],
        omit: { number: true, playedAt: true },
      });
      for (const seat of seats) yield exported(seat, attempts);
      // SQLite answers without giving other requests a turn.
      await new Promise(setImmediate);
    }

    const last = batch.at(GAMES_A_BATCH - 1);
    if (!last) return;
    const { startedAt, gameId } = last;
    after = { startedAt: { gte: startedAt }, NOT: { startedAt, gameId: { lte: gameId } } };
  }
}
