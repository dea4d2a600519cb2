import type { Database, GameRow, PuzzleRow, SeatRow } from './client.ts';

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

/**
 * A game with its puzzle and seats, in one statement. Prisma's `include` would make four, which
 * costs more on every move, and could read the seats after a move that the state does not have.
 */
export async function findWholeGame(db: Database, id: string): Promise<WholeGame | null> {
  const rows = await db.$queryRaw<Joined[]>`
    SELECT s.*, u."name" AS "userName",
      g."puzzleId", g."mode", g."options", g."custom", g."state", g."movedAt",
      g."status" AS "gameStatus", g."moves" AS "gameMoves",
      p."rulesVersion", p."contentVersion", p."config", p."seed", p."firstState", p."day" AS "puzzleDay"
    FROM "Seat" s
    JOIN "Game" g ON g."id" = s."gameId"
    JOIN "Puzzle" p ON p."id" = g."puzzleId"
    LEFT JOIN "User" u ON u."id" = s."userId"
    WHERE s."gameId" = ${id}
    ORDER BY s."position"`;
  const [first] = rows;
  if (!first) return null;

  const { puzzleId, mode, preset, options, custom, state, movedAt } = first;
  const { kind, rulesVersion, contentVersion, config, seed, firstState } = first;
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
      contentVersion,
      config,
      seed,
      firstState,
      day: first.puzzleDay,
    },
    seats: rows,
  };
}
