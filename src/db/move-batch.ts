import { gathered } from './batched.ts';
import type { AttemptRow, GameRow, SeatRow, Transaction } from './client.ts';

/** A move that changes only its own game's rows: it ends no seat, and no feature hears of it. */
export interface QuietMove extends Pick<GameRow, 'id' | 'state' | 'moves'> {
  movesBefore: number;
  attempts: Omit<AttemptRow, 'playedAt'>[];
  seats: Pick<SeatRow, 'gameId' | 'position' | 'moves' | 'toAct'>[];
}

/** Gives the time of the move, or null if its game no longer has `movesBefore` moves. */
export type QuietWriter = (move: QuietMove) => Promise<Date | null>;

/** Returns those that were stored. Of two moves in one game, only the first is tried. */
async function writeAll(
  tx: Transaction,
  moves: readonly QuietMove[],
  now: Date,
): Promise<QuietMove[]> {
  const firsts = moves.filter((move) => move === moves.find(({ id }) => id === move.id));
  const games = firsts.map(({ id, movesBefore, moves, state }) => [id, movesBefore, moves, state]);
  const moved = await tx.$queryRaw<{ id: string }[]>`
    UPDATE "Game" SET "moves" = m.value ->> 2, "state" = m.value ->> 3, "movedAt" = ${now}
    FROM json_each(${JSON.stringify(games)}) m
    WHERE "Game"."id" = m.value ->> 0 AND "Game"."moves" = m.value ->> 1
    RETURNING "Game"."id"`;

  const stored = firsts.filter((move) => moved.some(({ id }) => id === move.id));
  await tx.$executeRaw`
    INSERT INTO "Attempt" ("gameId", "number", "seat", "move", "feedback", "playedAt")
    SELECT value ->> 'gameId', value ->> 'number', value ->> 'seat', value ->> 'move', value ->> 'feedback', ${now}
    FROM json_each(${JSON.stringify(stored.flatMap(({ attempts }) => attempts))})`;
  await tx.$executeRaw`
    UPDATE "Seat" SET "moves" = s.value ->> 'moves', "toAct" = s.value ->> 'toAct'
    FROM json_each(${JSON.stringify(stored.flatMap(({ seats }) => seats))}) s
    WHERE "gameId" = s.value ->> 'gameId' AND "position" = s.value ->> 'position'`;
  return stored;
}

/**
 * Stores all the moves of one turn of the event loop with three statements and one commit. It is for
 * SQLite, which has one writer: on PostgreSQL, locking several games at once could deadlock.
 */
export function quietWriter(
  transaction: <T>(work: (tx: Transaction) => Promise<T>) => Promise<T>,
  clock: () => Date,
): QuietWriter {
  return gathered((moves) =>
    transaction(async (tx) => {
      const now = clock();
      const stored = await writeAll(tx, moves, now);
      return moves.map((move) => (stored.includes(move) ? now : null));
    }),
  );
}
