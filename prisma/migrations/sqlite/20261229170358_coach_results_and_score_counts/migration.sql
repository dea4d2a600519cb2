-- CreateTable
CREATE TABLE "CoachResult" (
    "puzzleId" TEXT NOT NULL PRIMARY KEY,
    "status" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    CONSTRAINT "CoachResult_puzzleId_fkey" FOREIGN KEY ("puzzleId") REFERENCES "Puzzle" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ScoreCount" (
    "day" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "players" INTEGER NOT NULL,

    PRIMARY KEY ("day", "kind", "score")
);

-- Count the dailies that have already been finished.
INSERT INTO "ScoreCount" ("day", "kind", "score", "players")
SELECT "day", "kind", "score", COUNT(*) FROM "Seat"
WHERE "day" IS NOT NULL AND "finishedAt" IS NOT NULL
GROUP BY "day", "kind", "score";
