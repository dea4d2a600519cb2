// What a guest's login needs to know. Each starts from the guest's seats, and never scans the account's.
import type { GameRow, SeatRow, Transaction } from './client.ts';

export type FinishedSeat = Pick<
  SeatRow,
  | 'kind'
  | 'preset'
  | 'language'
  | 'status'
  | 'score'
  | 'guesses'
  | 'assisted'
  | 'secondTry'
  | 'hasWinner'
> &
  Pick<GameRow, 'mode' | 'custom'>;

/** The user's finished seats, except those in the games named. */
export async function finishedSeats(
  tx: Transaction,
  userId: string,
  except: readonly string[] = [],
): Promise<FinishedSeat[]> {
  const seats = await tx.$queryRaw<(FinishedSeat & Pick<SeatRow, 'gameId'>)[]>`
    SELECT s."gameId", s."kind", s."preset", s."status", s."score", s."guesses", s."assisted",
      s."secondTry", s."hasWinner", s."language", g."mode", g."custom"
    FROM "Seat" s JOIN "Game" g ON g."id" = s."gameId"
    WHERE s."userId" = ${userId} AND s."finishedAt" IS NOT NULL`;
  return seats.filter(({ gameId }) => !except.includes(gameId));
}

/** The ids of the games in which both have a seat. */
export async function sharedGames(
  tx: Transaction,
  guestId: string,
  accountId: string,
): Promise<string[]> {
  const rows = await tx.$queryRaw<Pick<SeatRow, 'gameId'>[]>`
    SELECT s."gameId" FROM "Seat" s
    WHERE s."userId" = ${guestId}
      AND ${accountId} IN (SELECT other."userId" FROM "Seat" other WHERE other."gameId" = s."gameId")`;
  return rows.map(({ gameId }) => gameId);
}

/** The guest's tries at deals that the account has tried too. */
export function repeatedTries(
  tx: Transaction,
  guestId: string,
  accountId: string,
): Promise<(SeatRow & { dealId: string })[]> {
  return tx.$queryRaw`
    SELECT s.* FROM "Seat" s
    WHERE s."userId" = ${guestId} AND s."dealId" IS NOT NULL AND EXISTS (
      SELECT 1 FROM "Seat" other WHERE other."userId" = ${accountId} AND other."dealId" = s."dealId"
    )`;
}
