import type { Entry } from '../../engine/referee.ts';
import type { User } from '../accounts/user.ts';
import type { Context } from '../context.ts';
import { entryOf, nameOf } from '../play/rows.ts';

const BATCH = 100;

export interface ExportedGame {
  id: string;
  kind: string;
  preset: string;
  status: string;
  score: number;
  mode: string;
  custom: boolean;
  assisted: boolean;
  startedAt: Date;
  finishedAt: Date | null;
  /** The user's own seat. */
  seat: number;
  players: string[];
  moves: Entry[];
}

/** A user's whole history, oldest first, read a batch at a time. */
export async function* exportGames({ db }: Context, user: User): AsyncGenerator<ExportedGame> {
  let after = {};
  for (;;) {
    const batch = await db.seat.findMany({
      where: { userId: user.id, ...after },
      orderBy: [{ startedAt: 'asc' }, { gameId: 'asc' }],
      take: BATCH,
      include: {
        game: {
          omit: { state: true },
          include: {
            attempts: { orderBy: { number: 'asc' } },
            seats: { orderBy: { position: 'asc' }, include: { user: { select: { name: true } } } },
          },
        },
      },
    });

    for (const { game, ...own } of batch) {
      const { kind, preset, status, score, assisted, startedAt, finishedAt, position } = own;
      // Until a game is over, another player's move may be a secret: a ship's place, a hidden word.
      const visible = game.attempts.filter(
        ({ seat }) =>
          game.status === 'over' || seat === position || game.seats[seat]?.role === 'companion',
      );
      yield {
        id: game.id,
        kind,
        preset,
        status,
        score,
        mode: game.mode,
        custom: game.custom,
        assisted,
        startedAt,
        finishedAt,
        seat: position,
        players: game.seats.map((seat) => nameOf(seat, seat.user?.name)),
        moves: visible.map(entryOf),
      };
    }

    const last = batch.at(BATCH - 1);
    if (!last) return;
    const { startedAt, gameId } = last;
    after = { startedAt: { gte: startedAt }, NOT: { startedAt, gameId: { lte: gameId } } };
  }
}
