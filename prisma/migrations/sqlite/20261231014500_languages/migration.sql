DROP INDEX "Puzzle_day_kind_key";
DROP INDEX "Seat_userId_day_kind_key";
DROP INDEX "Seat_userId_finishedAt_kind_preset_status_idx";
ALTER TABLE "Assignment" ADD COLUMN "language" TEXT NOT NULL DEFAULT 'en';
ALTER TABLE "Prefs" ADD COLUMN "puzzleLanguage" TEXT;
ALTER TABLE "Seat" ADD COLUMN "language" TEXT NOT NULL DEFAULT 'en';
ALTER TABLE "Table" ADD COLUMN "language" TEXT NOT NULL DEFAULT 'en';
CREATE UNIQUE INDEX "Puzzle_day_kind_pack_key" ON "Puzzle"("day", "kind", "pack");
CREATE INDEX "Seat_userId_finishedAt_kind_preset_status_language_idx" ON "Seat"("userId", "finishedAt", "kind", "preset", "status", "language");
CREATE UNIQUE INDEX "Seat_userId_day_kind_language_key" ON "Seat"("userId", "day", "kind", "language");

CREATE TABLE "new_ScoreCount" (
    "day" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "language" TEXT NOT NULL DEFAULT 'en',
    "score" INTEGER NOT NULL,
    "players" INTEGER NOT NULL,

    PRIMARY KEY ("day", "kind", "language", "score")
);
INSERT INTO "new_ScoreCount" ("day", "kind", "players", "score") SELECT "day", "kind", "players", "score" FROM "ScoreCount";
DROP TABLE "ScoreCount";
ALTER TABLE "new_ScoreCount" RENAME TO "ScoreCount";

CREATE TABLE "new_Tally" (
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "preset" TEXT NOT NULL,
    "language" TEXT NOT NULL DEFAULT 'en',
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,
    "lost" INTEGER NOT NULL,
    "totalScore" REAL NOT NULL,
    "bestScore" INTEGER NOT NULL,
    "streak" INTEGER NOT NULL,
    "longestStreak" INTEGER NOT NULL,
    "guesses" TEXT NOT NULL,

    PRIMARY KEY ("userId", "kind", "preset", "language"),
    CONSTRAINT "Tally_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Tally" ("bestScore", "guesses", "kind", "longestStreak", "lost", "played", "preset", "streak", "totalScore", "userId", "won") SELECT "bestScore", "guesses", "kind", "longestStreak", "lost", "played", "preset", "streak", "totalScore", "userId", "won" FROM "Tally";
DROP TABLE "Tally";
ALTER TABLE "new_Tally" RENAME TO "Tally";

-- Only games on a list could be in another language so far. Such a pack is named like "letters:es:".
UPDATE "Seat" SET "language" = substr(p."pack", 9, 2)
FROM "Game" g JOIN "Puzzle" p ON p."id" = g."puzzleId"
WHERE g."id" = "Seat"."gameId" AND p."pack" LIKE 'letters:%';

UPDATE "Assignment" SET "language" = substr(p."pack", 9, 2)
FROM "Task" t JOIN "Puzzle" p ON p."id" = t."puzzleId"
WHERE t."assignmentId" = "Assignment"."id" AND p."pack" LIKE 'letters:%';
