DROP TABLE "Activity";

ALTER TABLE "User" ADD COLUMN "removedAt" TIMESTAMP(3);
CREATE INDEX "User_removedAt_idx" ON "User"("removedAt");

-- "data" held only the cookie's attributes.
ALTER TABLE "Session" DROP COLUMN "data";
ALTER TABLE "Session" ADD COLUMN "replaces" TEXT;
ALTER TABLE "Session" ADD COLUMN "notice" TEXT;

ALTER TABLE "Seat" ADD COLUMN "dealId" TEXT;
ALTER TABLE "Seat" ADD COLUMN "secondTry" BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX "Seat_userId_finishedAt_kind_preset_status_idx" ON "Seat"("userId", "finishedAt", "kind", "preset", "status");
CREATE INDEX "Seat_userId_dealId_idx" ON "Seat"("userId", "dealId");

-- Mark each try at a daily or a challenge.
UPDATE "Seat" SET "dealId" = (SELECT g."puzzleId" FROM "Game" g WHERE g."id" = "Seat"."gameId")
WHERE "role" = 'player' AND "gameId" IN (SELECT "id" FROM "Game" WHERE "mode" = 'daily');

UPDATE "Seat" SET "dealId" = c."puzzleId"
FROM "Entrant" e JOIN "Challenge" c ON c."token" = e."token"
WHERE e."gameId" = "Seat"."gameId" AND e."position" = "Seat"."position";

-- Of one user's tries at a deal, the one that ended first counts, or else the one with more moves.
UPDATE "Seat" SET "secondTry" = true, "day" = NULL, "best" = false
FROM (
  SELECT "gameId", "position", row_number() OVER (
    PARTITION BY "userId", "dealId"
    ORDER BY "finishedAt" NULLS LAST, "moves" DESC, "startedAt", "gameId"
  ) AS "place"
  FROM "Seat" WHERE "userId" IS NOT NULL AND "dealId" IS NOT NULL
) t
WHERE t."place" > 1 AND t."gameId" = "Seat"."gameId" AND t."position" = "Seat"."position";

-- The try that counts gets back its day, and takes the other's place in challenges.
UPDATE "Seat" SET "day" = (SELECT p."day" FROM "Puzzle" p WHERE p."id" = "Seat"."dealId")
WHERE "userId" IS NOT NULL AND "day" IS NULL AND NOT "secondTry" AND "role" = 'player'
  AND "gameId" IN (SELECT "id" FROM "Game" WHERE "mode" = 'daily');

INSERT INTO "Entrant" ("token", "gameId", "position", "sender")
SELECT e."token", counted."gameId", counted."position", max(CASE WHEN e."sender" THEN 1 ELSE 0 END) = 1
FROM "Entrant" e
JOIN "Seat" s ON s."gameId" = e."gameId" AND s."position" = e."position"
JOIN "Seat" counted ON counted."userId" = s."userId" AND counted."dealId" = s."dealId"
WHERE s."secondTry" AND NOT counted."secondTry"
GROUP BY e."token", counted."gameId", counted."position"
ON CONFLICT ("token", "gameId", "position") DO UPDATE SET "sender" = "Entrant"."sender" OR excluded."sender";

DELETE FROM "Entrant" WHERE ("gameId", "position") IN (SELECT "gameId", "position" FROM "Seat" WHERE "secondTry");

-- A second try is no personal best.
UPDATE "Tally" SET "bestScore" = (
  SELECT coalesce(max(s."score"), 0) FROM "Seat" s JOIN "Game" g ON g."id" = s."gameId"
  WHERE s."userId" = "Tally"."userId" AND s."kind" = "Tally"."kind" AND s."preset" = "Tally"."preset"
    AND NOT s."secondTry" AND NOT s."assisted" AND NOT g."custom" AND g."mode" IN ('free', 'daily')
)
WHERE "userId" IN (SELECT "userId" FROM "Seat" WHERE "secondTry");

-- One outdated line makes the sweep write all of that user's lines afresh.
INSERT INTO "Standing" ("userId", "board", "period", "score", "staleFrom")
SELECT DISTINCT "userId", 'outdated', 'outdated', 0, '2000-01-01' FROM "Seat" WHERE "secondTry";
