-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "email" TEXT,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT,
    "createdAt" DATETIME NOT NULL,
    "seenAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Prefs" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "choices" TEXT NOT NULL DEFAULT '{}',
    "theme" TEXT NOT NULL DEFAULT 'system',
    "timeZone" TEXT,
    "listed" BOOLEAN NOT NULL DEFAULT true,
    CONSTRAINT "Prefs_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT,
    "data" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PasswordReset" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "tokenHash" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "PasswordReset_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Puzzle" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "rulesVersion" INTEGER NOT NULL,
    "contentVersion" INTEGER NOT NULL,
    "config" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "firstState" TEXT NOT NULL,
    "day" TEXT
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "puzzleId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "preset" TEXT NOT NULL,
    "options" TEXT NOT NULL,
    "custom" BOOLEAN NOT NULL,
    "state" TEXT NOT NULL,
    "moves" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "movedAt" DATETIME NOT NULL,
    CONSTRAINT "Game_puzzleId_fkey" FOREIGN KEY ("puzzleId") REFERENCES "Puzzle" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Seat" (
    "gameId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "role" TEXT NOT NULL,
    "userId" TEXT,
    "name" TEXT,
    "level" TEXT,
    "kind" TEXT NOT NULL,
    "preset" TEXT NOT NULL,
    "day" TEXT,
    "status" TEXT NOT NULL DEFAULT 'playing',
    "toAct" BOOLEAN NOT NULL,
    "moves" INTEGER NOT NULL DEFAULT 0,
    "score" INTEGER NOT NULL DEFAULT 0,
    "guesses" INTEGER,
    "assisted" BOOLEAN NOT NULL DEFAULT false,
    "hints" INTEGER NOT NULL DEFAULT 0,
    "hint" TEXT,
    "best" BOOLEAN NOT NULL DEFAULT false,
    "skill" INTEGER,
    "startedAt" DATETIME NOT NULL,
    "finishedAt" DATETIME,

    PRIMARY KEY ("gameId", "position"),
    CONSTRAINT "Seat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Seat_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Attempt" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "move" TEXT NOT NULL,
    "feedback" TEXT NOT NULL,
    "playedAt" DATETIME NOT NULL,

    PRIMARY KEY ("gameId", "number"),
    CONSTRAINT "Attempt_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Tally" (
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "preset" TEXT NOT NULL,
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,
    "lost" INTEGER NOT NULL,
    "totalScore" REAL NOT NULL,
    "bestScore" INTEGER NOT NULL,
    "streak" INTEGER NOT NULL,
    "longestStreak" INTEGER NOT NULL,
    "guesses" TEXT NOT NULL,

    PRIMARY KEY ("userId", "kind", "preset"),
    CONSTRAINT "Tally_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Activity" (
    "userId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "games" INTEGER NOT NULL,

    PRIMARY KEY ("userId", "day"),
    CONSTRAINT "Activity_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Review" (
    "gameId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "coachVersion" INTEGER NOT NULL,
    "body" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "position"),
    CONSTRAINT "Review_gameId_position_fkey" FOREIGN KEY ("gameId", "position") REFERENCES "Seat" ("gameId", "position") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Standing" (
    "userId" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "staleFrom" TEXT NOT NULL,

    PRIMARY KEY ("userId", "board", "period"),
    CONSTRAINT "Standing_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Challenge" (
    "token" TEXT NOT NULL PRIMARY KEY,
    "puzzleId" TEXT NOT NULL,
    "preset" TEXT NOT NULL,
    "custom" BOOLEAN NOT NULL,
    "assisted" BOOLEAN NOT NULL,
    CONSTRAINT "Challenge_puzzleId_fkey" FOREIGN KEY ("puzzleId") REFERENCES "Puzzle" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Entrant" (
    "token" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "sender" BOOLEAN NOT NULL,

    PRIMARY KEY ("token", "gameId", "position"),
    CONSTRAINT "Entrant_token_fkey" FOREIGN KEY ("token") REFERENCES "Challenge" ("token") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Entrant_gameId_position_fkey" FOREIGN KEY ("gameId", "position") REFERENCES "Seat" ("gameId", "position") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Table" (
    "token" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "preset" TEXT NOT NULL,
    "options" TEXT NOT NULL,
    "idleMinutes" INTEGER NOT NULL,
    "gameId" TEXT,
    "rematchToken" TEXT,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Table_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TableMember" (
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,

    PRIMARY KEY ("token", "userId"),
    CONSTRAINT "TableMember_token_fkey" FOREIGN KEY ("token") REFERENCES "Table" ("token") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "TableMember_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE INDEX "User_email_seenAt_idx" ON "User"("email", "seenAt");

-- CreateIndex
CREATE INDEX "Session_userId_idx" ON "Session"("userId");

-- CreateIndex
CREATE INDEX "Session_expiresAt_idx" ON "Session"("expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "PasswordReset_tokenHash_key" ON "PasswordReset"("tokenHash");

-- CreateIndex
CREATE UNIQUE INDEX "Puzzle_day_kind_key" ON "Puzzle"("day", "kind");

-- CreateIndex
CREATE INDEX "Game_puzzleId_idx" ON "Game"("puzzleId");

-- CreateIndex
CREATE INDEX "Seat_userId_startedAt_idx" ON "Seat"("userId", "startedAt");

-- CreateIndex
CREATE INDEX "Seat_userId_kind_startedAt_idx" ON "Seat"("userId", "kind", "startedAt");

-- CreateIndex
CREATE INDEX "Seat_userId_status_startedAt_idx" ON "Seat"("userId", "status", "startedAt");

-- CreateIndex
CREATE INDEX "Seat_userId_score_startedAt_idx" ON "Seat"("userId", "score", "startedAt");

-- CreateIndex
CREATE INDEX "Seat_userId_moves_startedAt_idx" ON "Seat"("userId", "moves", "startedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Seat_userId_day_kind_key" ON "Seat"("userId", "day", "kind");

-- CreateIndex
CREATE INDEX "Standing_board_period_score_userId_idx" ON "Standing"("board", "period", "score" DESC, "userId");

-- CreateIndex
CREATE INDEX "Standing_staleFrom_idx" ON "Standing"("staleFrom");

-- CreateIndex
CREATE INDEX "Challenge_puzzleId_idx" ON "Challenge"("puzzleId");

-- CreateIndex
CREATE INDEX "Entrant_gameId_position_idx" ON "Entrant"("gameId", "position");

-- CreateIndex
CREATE UNIQUE INDEX "Table_gameId_key" ON "Table"("gameId");

-- CreateIndex
CREATE INDEX "TableMember_userId_idx" ON "TableMember"("userId");
