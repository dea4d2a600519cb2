// The statements that every move makes. They are SQL, sent through Prisma, because its model API
// costs several times as much as the database itself does for statements this small.
import { batched } from './batched.ts';
import type { AttemptRow, Database, GameRow, PuzzleRow, SeatRow, Transaction } from './client.ts';

export interface WholeGame {
  row: GameRow;
  puzzle: PuzzleRow;
  seats: (SeatRow & { userName: string | null })[];
}

type Joined = SeatRow &
  Omit<GameRow, 'id' | 'status' | 'moves'> &
  Omit<PuzzleRow, 'id' | 'day'> & {
    userName: string | null;
    gameStatus: string;
    gameMoves: number;
    puzzleDay: string | null;
  };

function wholeGameOf(rows: Joined[]): WholeGame | null {
  const [first] = rows;
  if (!first) return null;

  const { gameId: id, puzzleId, mode, preset, options, custom, state, movedAt } = first;
  const { kind, rulesVersion, pack, edition, config, seed, firstState, par } = first;
  return {
    row: {
      id,
      puzzleId,
      mode,
      preset,
      options,
      custom,
      state,
      movedAt,
      status: first.gameStatus,
      moves: first.gameMoves,
    },
    puzzle: {
      id: puzzleId,
      kind,
      rulesVersion,
      pack,
      edition,
      config,
      seed,
      firstState,
      par,
      day: first.puzzleDay,
    },
    seats: rows,
  };
}

export type GameFinder = (id: string) => Promise<WholeGame | null>;

/** One statement, so that the seats cannot be from after a move that the state does not have. */
export function gameFinder(db: Database): GameFinder {
  const seatsOf = batched(
    (ids) => db.$queryRaw<Joined[]>`
      SELECT s.*, u."name" AS "userName",
        g."puzzleId", g."mode", g."options", g."custom", g."state", g."movedAt",
        g."status" AS "gameStatus", g."moves" AS "gameMoves",
        p."rulesVersion", p."pack", p."edition", p."config", p."seed", p."firstState",
        p."par", p."day" AS "puzzleDay"
      FROM "Seat" s
      JOIN "Game" g ON g."id" = s."gameId"
      JOIN "Puzzle" p ON p."id" = g."puzzleId"
      LEFT JOIN "User" u ON u."id" = s."userId"
      WHERE s."gameId" IN (${ids})
      ORDER BY s."gameId", s."position"`,
    (seat) => seat.gameId,
  );
  return async (id) => wholeGameOf(await seatsOf(id));
}

/** Returns false, and changes nothing, unless the game still has `movesBefore` moves. */
export async function updateGame(
  tx: Transaction,
  {
    id,
    state,
    moves,
    status,
    movedAt,
  }: Pick<GameRow, 'id' | 'state' | 'moves' | 'status' | 'movedAt'>,
  movesBefore: number,
): Promise<boolean> {
  const changed = await tx.$executeRaw`
    UPDATE "Game" SET "state" = ${state}, "moves" = ${moves}, "status" = ${status}, "movedAt" = ${movedAt}
    WHERE "id" = ${id} AND "moves" = ${movesBefore}`;
  return changed === 1;
}

export async function addAttempt(tx: Transaction, attempt: AttemptRow): Promise<void> {
  const { gameId, number, seat, move, feedback, playedAt } = attempt;
  await tx.$executeRaw`
    INSERT INTO "Attempt" ("gameId", "number", "seat", "move", "feedback", "playedAt")
    VALUES (${gameId}, ${number}, ${seat}, ${move}, ${feedback}, ${playedAt})`;
}

export async function addUnreviewed(tx: Transaction, gameId: string, endedAt: Date): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "UnreviewedGame" ("gameId", "endedAt") VALUES (${gameId}, ${endedAt})`;
}

export async function updateSeat(
  tx: Transaction,
  { gameId, position, moves, toAct }: Pick<SeatRow, 'gameId' | 'position' | 'moves' | 'toAct'>,
): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Seat" SET "moves" = ${moves}, "toAct" = ${toAct}
    WHERE "gameId" = ${gameId} AND "position" = ${position}`;
}
