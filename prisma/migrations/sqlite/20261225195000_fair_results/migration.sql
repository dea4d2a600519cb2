ALTER TABLE "Seat" ADD COLUMN "timedOut" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Seat" ADD COLUMN "hasWinner" BOOLEAN NOT NULL DEFAULT true;
ALTER TABLE "Seat" ADD COLUMN "late" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Seat" ADD COLUMN "rankedFrom" DATETIME;
ALTER TABLE "Puzzle" ADD COLUMN "par" INTEGER;
ALTER TABLE "Entrant" ADD COLUMN "enteredAt" DATETIME;
ALTER TABLE "TableMember" ADD COLUMN "seenAt" DATETIME;
ALTER TABLE "TableMember" ADD COLUMN "ticket" TEXT;
CREATE INDEX "Table_rematchToken_idx" ON "Table"("rematchToken");

CREATE TABLE "ExcusedDay" (
    "userId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "formerZone" TEXT NOT NULL,
    "movedAt" DATETIME NOT NULL,

    CONSTRAINT "ExcusedDay_pkey" PRIMARY KEY ("userId", "day"),
    CONSTRAINT "ExcusedDay_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- Adagrams played alone has no winner, so resigning it is no loss, and ends no streak.
UPDATE "Seat" SET "hasWinner" = false
WHERE "kind" = 'adagrams' AND "gameId" IN (SELECT "id" FROM "Game" WHERE "mode" <> 'table');

UPDATE "Tally" SET "lost" = 0, "streak" = 0, "longestStreak" = 0 WHERE "kind" = 'adagrams';

UPDATE "Tally" SET "lost" = t."lost", "streak" = t."streak", "longestStreak" = t."longest"
FROM (
  SELECT "userId", "preset", max("losses") AS "lost", max("wins") AS "longest",
    max(CASE WHEN "losses" = "allLosses" THEN "wins" ELSE 0 END) AS "streak"
  FROM (
    SELECT "userId", "preset", "losses", count(CASE WHEN "status" = 'won' THEN 1 END) AS "wins",
      max("losses") OVER (PARTITION BY "userId", "preset") AS "allLosses"
    FROM (
      SELECT "userId", "preset", "status", count(CASE WHEN "status" = 'lost' THEN 1 END) OVER (
        PARTITION BY "userId", "preset" ORDER BY "finishedAt", "gameId"
      ) AS "losses"
      FROM "Seat" WHERE "kind" = 'adagrams' AND "hasWinner" AND "status" IN ('won', 'lost')
    ) results
    GROUP BY "userId", "preset", "losses"
  ) runs
  GROUP BY "userId", "preset"
) t
WHERE "Tally"."kind" = 'adagrams' AND "Tally"."userId" = t."userId" AND "Tally"."preset" = t."preset";

-- Everyone at a table has seen the deal of a challenge that was sent from it. A game that one of them
-- has already played on it is marked as assisted. For the rest, the table's game is their try.
UPDATE "Seat" SET "assisted" = true
WHERE "gameId" IN (SELECT "id" FROM "Game" WHERE "mode" = 'challenge') AND ("userId", "dealId") IN (
  SELECT mate."userId", sender."dealId" FROM "Seat" sender
  JOIN "Seat" mate ON mate."gameId" = sender."gameId" AND mate."position" <> sender."position"
  WHERE sender."dealId" IS NOT NULL AND mate."userId" IS NOT NULL
);

UPDATE "Seat" SET "dealId" = t."dealId"
FROM (SELECT "gameId", max("dealId") AS "dealId" FROM "Seat" WHERE "dealId" IS NOT NULL GROUP BY "gameId") t
WHERE "Seat"."gameId" = t."gameId" AND "Seat"."role" = 'player' AND "Seat"."dealId" IS NULL AND NOT EXISTS (
  SELECT 1 FROM "Seat" other WHERE other."userId" = "Seat"."userId" AND other."dealId" = t."dealId"
);
