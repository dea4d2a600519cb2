-- AlterTable
ALTER TABLE "CoachResult" ADD COLUMN     "state" TEXT;

-- CreateTable
CREATE TABLE "Room" (
    "token" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "codeAt" TIMESTAMP(3) NOT NULL,
    "clubId" TEXT,
    "makerId" TEXT NOT NULL,
    "hostId" TEXT NOT NULL,
    "hostSeenAt" TIMESTAMP(3) NOT NULL,
    "locked" BOOLEAN NOT NULL DEFAULT false,
    "arrivals" INTEGER NOT NULL DEFAULT 0,
    "stage" TEXT NOT NULL DEFAULT 'lobby',
    "step" INTEGER NOT NULL DEFAULT 0,
    "deadline" TIMESTAMP(3),
    "pausedLeft" INTEGER,
    "plan" TEXT,
    "round" INTEGER NOT NULL DEFAULT 0,
    "puzzleId" TEXT,
    "setterId" TEXT,
    "activeAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Room_pkey" PRIMARY KEY ("token")
);

-- CreateTable
CREATE TABLE "RoomPlayer" (
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "removed" BOOLEAN NOT NULL DEFAULT false,
    "unheard" BOOLEAN NOT NULL DEFAULT false,
    "idle" BOOLEAN NOT NULL DEFAULT false,
    "team" INTEGER,
    "namesake" INTEGER,
    "timesSet" INTEGER NOT NULL DEFAULT 0,
    "lastStart" INTEGER NOT NULL DEFAULT 0,
    "lastTurn" INTEGER NOT NULL DEFAULT 0,
    "total" INTEGER NOT NULL DEFAULT 0,
    "rank" INTEGER,
    "gameId" TEXT,
    "seat" INTEGER,
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "endedLeft" INTEGER,
    "points" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "RoomPlayer_pkey" PRIMARY KEY ("token","userId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Room_code_key" ON "Room"("code");

-- CreateIndex
CREATE INDEX "Room_clubId_idx" ON "Room"("clubId");

-- CreateIndex
CREATE INDEX "Room_makerId_idx" ON "Room"("makerId");

-- CreateIndex
CREATE INDEX "Room_hostId_idx" ON "Room"("hostId");

-- CreateIndex
CREATE INDEX "Room_activeAt_idx" ON "Room"("activeAt");

-- CreateIndex
CREATE INDEX "RoomPlayer_userId_idx" ON "RoomPlayer"("userId");

-- CreateIndex
CREATE INDEX "RoomPlayer_gameId_idx" ON "RoomPlayer"("gameId");

-- AddForeignKey
ALTER TABLE "RoomPlayer" ADD CONSTRAINT "RoomPlayer_token_fkey" FOREIGN KEY ("token") REFERENCES "Room"("token") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RoomPlayer" ADD CONSTRAINT "RoomPlayer_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RoomPlayer" ADD CONSTRAINT "RoomPlayer_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE SET NULL ON UPDATE CASCADE;
