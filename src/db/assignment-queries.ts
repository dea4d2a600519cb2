import type { Transaction } from './client.ts';

/** How one member's game on one task stands. */
export interface TaskResult {
  position: number;
  /** The seat's. */
  status: string;
  score: number;
  misses: number;
  hints: number;
}

/** In the order in which they played them. */
export async function resultsOfMember(
  db: Transaction,
  assignmentId: string,
  userId: string,
): Promise<(TaskResult & { gameId: string })[]> {
  return db.$queryRaw`
    SELECT a."gameId", a."position", s."status", s."score", a."misses", s."hints"
    FROM "AssignedGame" a JOIN "Seat" s ON s."gameId" = a."gameId" AND s."position" = 0
    WHERE a."assignmentId" = ${assignmentId} AND a."userId" = ${userId}
    ORDER BY a."place"`;
}

function resultIn(text: string): TaskResult {
  const [position, status = '', score, misses, hints] = text.split(' ');
  return {
    position: Number(position),
    status,
    score: Number(score),
    misses: Number(misses),
    hints: Number(hints),
  };
}

/** By user. Each one's come as one string, because Prisma's cost is by the row and the column. */
export async function resultsOfAll(
  db: Transaction,
  assignmentId: string,
): Promise<Map<string, TaskResult[]>> {
  const rows = await db.$queryRaw<{ userId: string; results: string }[]>`
    SELECT a."userId", string_agg(
      a."position" || ' ' || s."status" || ' ' || s."score" || ' ' || a."misses" || ' ' || s."hints",
      ','
    ) AS "results"
    FROM "AssignedGame" a JOIN "Seat" s ON s."gameId" = a."gameId" AND s."position" = 0
    WHERE a."assignmentId" = ${assignmentId}
    GROUP BY a."userId"`;
  return new Map(rows.map(({ userId, results }) => [userId, results.split(',').map(resultIn)]));
}

/** How many games the user has finished, by assignment. */
export async function finishedCounts(
  db: Transaction,
  userId: string,
): Promise<Map<string, { begun: number; finished: number }>> {
  const rows = await db.$queryRaw<{ assignmentId: string; begun: bigint; finished: bigint }[]>`
    SELECT a."assignmentId", COUNT(*) AS "begun", COUNT(s."finishedAt") AS "finished"
    FROM "AssignedGame" a JOIN "Seat" s ON s."gameId" = a."gameId" AND s."position" = 0
    WHERE a."userId" = ${userId}
    GROUP BY a."assignmentId"`;
  return new Map(
    rows.map(({ assignmentId, begun, finished }) => [
      assignmentId,
      { begun: Number(begun), finished: Number(finished) },
    ]),
  );
}

/** How many of a club's present members have finished all that was set for them, by assignment. */
export async function finisherCounts(
  db: Transaction,
  clubId: string,
): Promise<Map<string, number>> {
  const rows = await db.$queryRaw<{ assignmentId: string; members: bigint }[]>`
    SELECT f."assignmentId", COUNT(*) AS "members"
    FROM (
      SELECT a."assignmentId", a."userId", COUNT(s."finishedAt") AS "finished"
      FROM "Assignment" x
      JOIN "AssignedGame" a ON a."assignmentId" = x."id"
      JOIN "ClubMember" m ON m."clubId" = x."clubId" AND m."userId" = a."userId"
      JOIN "Seat" s ON s."gameId" = a."gameId" AND s."position" = 0
      WHERE x."clubId" = ${clubId} AND NOT m."leader"
      GROUP BY a."assignmentId", a."userId"
    ) f
    WHERE f."finished" >= (
      SELECT COUNT(*) FROM "Task" t
      WHERE t."assignmentId" = f."assignmentId"
        AND (t."userIds" IS NULL OR t."userIds" LIKE '%"' || f."userId" || '"%')
    )
    GROUP BY f."assignmentId"`;
  return new Map(rows.map(({ assignmentId, members }) => [assignmentId, Number(members)]));
}
