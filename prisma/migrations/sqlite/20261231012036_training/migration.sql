-- CreateTable
CREATE TABLE "UnreviewedGame" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "endedAt" DATETIME NOT NULL,
    CONSTRAINT "UnreviewedGame_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Mistake" (
    "gameId" TEXT NOT NULL,
    "move" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "fault" TEXT NOT NULL,
    "times" INTEGER NOT NULL,
    "playedAt" DATETIME NOT NULL,
    "dueAt" DATETIME,
    "misses" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("gameId", "move"),
    CONSTRAINT "Mistake_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Mistake_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Drill" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "pack" TEXT NOT NULL,
    "edition" INTEGER NOT NULL,
    "exercise" TEXT NOT NULL,
    "wish" TEXT NOT NULL DEFAULT '{}',
    "level" INTEGER,
    "gameId" TEXT,
    "move" INTEGER,
    "turn" INTEGER NOT NULL DEFAULT 0,
    "result" TEXT,
    "dealtAt" DATETIME NOT NULL,
    CONSTRAINT "Drill_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Rating" (
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "rating" REAL NOT NULL,
    "deviation" REAL NOT NULL,
    "volatility" REAL NOT NULL,
    "drills" INTEGER NOT NULL,
    "solved" INTEGER NOT NULL,

    PRIMARY KEY ("userId", "kind"),
    CONSTRAINT "Rating_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "UnreviewedGame_endedAt_idx" ON "UnreviewedGame"("endedAt");

-- CreateIndex
CREATE INDEX "Mistake_userId_kind_playedAt_idx" ON "Mistake"("userId", "kind", "playedAt");

-- CreateIndex
CREATE INDEX "Mistake_userId_kind_dueAt_idx" ON "Mistake"("userId", "kind", "dueAt");

-- CreateIndex
CREATE INDEX "Drill_userId_kind_dealtAt_idx" ON "Drill"("userId", "kind", "dealtAt");

-- CreateIndex
CREATE INDEX "Drill_dealtAt_idx" ON "Drill"("dealtAt");

-- Games that ended before this release wait for the coach too.
INSERT INTO "UnreviewedGame" ("gameId", "endedAt") SELECT "id", "movedAt" FROM "Game" WHERE "status" = 'over';
