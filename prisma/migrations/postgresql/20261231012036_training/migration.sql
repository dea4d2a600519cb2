-- CreateTable
CREATE TABLE "UnreviewedGame" (
    "gameId" TEXT NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "UnreviewedGame_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "Mistake" (
    "gameId" TEXT NOT NULL,
    "move" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "fault" TEXT NOT NULL,
    "times" INTEGER NOT NULL,
    "playedAt" TIMESTAMP(3) NOT NULL,
    "dueAt" TIMESTAMP(3),
    "misses" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Mistake_pkey" PRIMARY KEY ("gameId","move")
);

-- CreateTable
CREATE TABLE "Drill" (
    "id" TEXT NOT NULL,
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
    "dealtAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Drill_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Rating" (
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "drills" INTEGER NOT NULL,
    "solved" INTEGER NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("userId","kind")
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

-- AddForeignKey
ALTER TABLE "UnreviewedGame" ADD CONSTRAINT "UnreviewedGame_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mistake" ADD CONSTRAINT "Mistake_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mistake" ADD CONSTRAINT "Mistake_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Drill" ADD CONSTRAINT "Drill_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Games that ended before this release wait for the coach too.
INSERT INTO "UnreviewedGame" ("gameId", "endedAt") SELECT "id", "movedAt" FROM "Game" WHERE "status" = 'over';
