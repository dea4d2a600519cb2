import type { Transaction } from './client.ts';

/** Among everyone who has finished one daily, guests and the unlisted included. */
export interface Place {
  /** Equal scores share a rank. */
  rank: number;
  /** How many have this score, and how many have any. Both include the player. */
  level: number;
  players: number;
}

/** One query, so that the three figures are of one moment. */
export async function placeOf(
  db: Transaction,
  { day, kind, language, score }: Record<'day' | 'kind' | 'language', string> & { score: number },
): Promise<Place> {
  const [sums] = await db.$queryRaw<Record<'ahead' | 'level' | 'players', bigint | null>[]>`
    SELECT SUM(CASE WHEN "score" > ${score} THEN "players" END) AS "ahead",
      SUM(CASE WHEN "score" = ${score} THEN "players" END) AS "level",
      SUM("players") AS "players"
    FROM "ScoreCount" WHERE "day" = ${day} AND "kind" = ${kind} AND "language" = ${language}`;
  return {
    rank: Number(sums?.ahead ?? 0) + 1,
    level: Number(sums?.level ?? 0),
    players: Number(sums?.players ?? 0),
  };
}
