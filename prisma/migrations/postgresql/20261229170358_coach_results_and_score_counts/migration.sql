-- CreateTable
CREATE TABLE "CoachResult" (
    "puzzleId" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "score" INTEGER NOT NULL,

    CONSTRAINT "CoachResult_pkey" PRIMARY KEY ("puzzleId")
);

-- CreateTable
CREATE TABLE "ScoreCount" (
    "day" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "players" INTEGER NOT NULL,

    CONSTRAINT "ScoreCount_pkey" PRIMARY KEY ("day","kind","score")
);

-- AddForeignKey
ALTER TABLE "CoachResult" ADD CONSTRAINT "CoachResult_puzzleId_fkey" FOREIGN KEY ("puzzleId") REFERENCES "Puzzle"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Count the dailies that have already been finished.
INSERT INTO "ScoreCount" ("day", "kind", "score", "players")
SELECT "day", "kind", "score", COUNT(*) FROM "Seat"
WHERE "day" IS NOT NULL AND "finishedAt" IS NOT NULL
GROUP BY "day", "kind", "score";
