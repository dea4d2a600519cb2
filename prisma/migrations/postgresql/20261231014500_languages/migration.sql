DROP INDEX "Puzzle_day_kind_key";
DROP INDEX "Seat_userId_day_kind_key";
DROP INDEX "Seat_userId_finishedAt_kind_preset_status_idx";
ALTER TABLE "Assignment" ADD COLUMN "language" TEXT NOT NULL DEFAULT 'en';
ALTER TABLE "Prefs" ADD COLUMN "puzzleLanguage" TEXT;
ALTER TABLE "ScoreCount" DROP CONSTRAINT "ScoreCount_pkey",
ADD COLUMN "language" TEXT NOT NULL DEFAULT 'en',
ADD CONSTRAINT "ScoreCount_pkey" PRIMARY KEY ("day", "kind", "language", "score");
ALTER TABLE "Seat" ADD COLUMN "language" TEXT NOT NULL DEFAULT 'en';
ALTER TABLE "Table" ADD COLUMN "language" TEXT NOT NULL DEFAULT 'en';
ALTER TABLE "Tally" DROP CONSTRAINT "Tally_pkey",
ADD COLUMN "language" TEXT NOT NULL DEFAULT 'en',
ADD CONSTRAINT "Tally_pkey" PRIMARY KEY ("userId", "kind", "preset", "language");
CREATE UNIQUE INDEX "Puzzle_day_kind_pack_key" ON "Puzzle"("day", "kind", "pack");
CREATE INDEX "Seat_userId_finishedAt_kind_preset_status_language_idx" ON "Seat"("userId", "finishedAt", "kind", "preset", "status", "language");
CREATE UNIQUE INDEX "Seat_userId_day_kind_language_key" ON "Seat"("userId", "day", "kind", "language");

-- Only games on a list could be in another language so far. Such a pack is named like "letters:es:".
UPDATE "Seat" SET "language" = substr(p."pack", 9, 2)
FROM "Game" g JOIN "Puzzle" p ON p."id" = g."puzzleId"
WHERE g."id" = "Seat"."gameId" AND p."pack" LIKE 'letters:%';

UPDATE "Assignment" SET "language" = substr(p."pack", 9, 2)
FROM "Task" t JOIN "Puzzle" p ON p."id" = t."puzzleId"
WHERE t."assignmentId" = "Assignment"."id" AND p."pack" LIKE 'letters:%';
