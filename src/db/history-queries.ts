// Questions about a whole history, which the database answers from an index without sending its rows.
import { empty, join, sqltag } from '@prisma/client/runtime/client';
import type { TallyRow, Transaction } from './client.ts';

/** A user's wins and losses in one tally, but for some modes, in the order that they ended: "wwlw". */
export async function winsAndLosses(
  tx: Transaction,
  { userId, kind, preset, language }: Pick<TallyRow, 'userId' | 'kind' | 'preset' | 'language'>,
  exceptModes: readonly string[],
): Promise<string> {
  const inMode =
    exceptModes.length === 0
      ? empty
      : sqltag`AND (SELECT "mode" FROM "Game" WHERE "id" = "gameId") NOT IN (${join(exceptModes)})`;
  const [row] = await tx.$queryRaw<{ results: string | null }[]>`
    SELECT string_agg(substr("status", 1, 1), '' ORDER BY "finishedAt") AS "results"
    FROM "Seat"
    WHERE "userId" = ${userId} AND "finishedAt" IS NOT NULL
      AND "kind" = ${kind} AND "preset" = ${preset} AND "language" = ${language}
      AND ("status" = 'won' OR "status" = 'lost' AND "hasWinner")
      ${inMode}`;
  return row?.results ?? '';
}

/** How many games the user finished in each span of time. */
export async function countFinished(
  tx: Transaction,
  userId: string,
  spans: readonly { from: Date; until: Date }[],
): Promise<number[]> {
  const values = spans.map(({ from, until }) => sqltag`(${from}, ${until})`);
  // The first, empty row tells PostgreSQL that the columns are times.
  const noTime = sqltag`(SELECT "finishedAt" FROM "Seat" WHERE false)`;
  const rows = await tx.$queryRaw<{ games: number | bigint }[]>`
    WITH spans ("from", "until") AS (VALUES (${noTime}, ${noTime}), ${join(values)})
    SELECT (
      SELECT count(*) FROM "Seat"
      WHERE "userId" = ${userId} AND "finishedAt" >= spans."from" AND "finishedAt" < spans."until"
    ) AS "games"
    FROM spans WHERE "from" IS NOT NULL ORDER BY "from"`;
  return rows.map(({ games }) => Number(games));
}
