-- AlterTable
ALTER TABLE "User" ADD COLUMN "homeClubId" TEXT;

-- CreateTable
CREATE TABLE "WordList" (
    "token" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "edition" INTEGER NOT NULL,
    "entries" TEXT NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "WordList_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ListGame" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "run" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "onlyMissed" BOOLEAN NOT NULL,
    "kind" TEXT NOT NULL,
    "evil" BOOLEAN NOT NULL,
    "answer" TEXT,
    "misses" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "ListGame_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ListGame_token_fkey" FOREIGN KEY ("token") REFERENCES "WordList" ("token") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ListGame_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Club" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "invitation" TEXT,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "ClubMember" (
    "clubId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "leader" BOOLEAN NOT NULL DEFAULT false,
    "joinedAt" DATETIME NOT NULL,

    PRIMARY KEY ("clubId", "userId"),
    CONSTRAINT "ClubMember_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ClubMember_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Release" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "tokenHash" TEXT NOT NULL,
    "vouched" BOOLEAN NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "Release_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Assignment" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "clubId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "preset" TEXT NOT NULL,
    "hints" BOOLEAN NOT NULL,
    "due" TEXT,
    "repeatOf" TEXT,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Assignment_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Task" (
    "assignmentId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "puzzleId" TEXT NOT NULL,
    "entry" TEXT,
    "userIds" TEXT,

    PRIMARY KEY ("assignmentId", "position"),
    CONSTRAINT "Task_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Task_puzzleId_fkey" FOREIGN KEY ("puzzleId") REFERENCES "Puzzle" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AssignedGame" (
    "assignmentId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "place" INTEGER NOT NULL,
    "gameId" TEXT NOT NULL,
    "misses" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("assignmentId", "userId", "position"),
    CONSTRAINT "AssignedGame_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "AssignedGame_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "AssignedGame_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "WordList_ownerId_updatedAt_idx" ON "WordList"("ownerId", "updatedAt");

-- CreateIndex
CREATE INDEX "ListGame_userId_token_run_idx" ON "ListGame"("userId", "token", "run");

-- CreateIndex
CREATE INDEX "ListGame_token_idx" ON "ListGame"("token");

-- CreateIndex
CREATE UNIQUE INDEX "Club_invitation_key" ON "Club"("invitation");

-- CreateIndex
CREATE INDEX "ClubMember_userId_idx" ON "ClubMember"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Release_tokenHash_key" ON "Release"("tokenHash");

-- CreateIndex
CREATE UNIQUE INDEX "Assignment_repeatOf_key" ON "Assignment"("repeatOf");

-- CreateIndex
CREATE INDEX "Assignment_clubId_createdAt_idx" ON "Assignment"("clubId", "createdAt");

-- CreateIndex
CREATE INDEX "Task_puzzleId_idx" ON "Task"("puzzleId");

-- CreateIndex
CREATE UNIQUE INDEX "AssignedGame_gameId_key" ON "AssignedGame"("gameId");

-- CreateIndex
CREATE INDEX "AssignedGame_userId_idx" ON "AssignedGame"("userId");

-- CreateIndex
CREATE INDEX "User_homeClubId_idx" ON "User"("homeClubId");
