-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "email" TEXT,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Prefs" (
    "userId" TEXT NOT NULL,
    "choices" TEXT NOT NULL DEFAULT '{}',
    "theme" TEXT NOT NULL DEFAULT 'system',
    "timeZone" TEXT,
    "listed" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Prefs_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "userId" TEXT,
    "data" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PasswordReset" (
    "userId" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PasswordReset_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Puzzle" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "rulesVersion" INTEGER NOT NULL,
    "contentVersion" INTEGER NOT NULL,
    "config" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "firstState" TEXT NOT NULL,
    "day" TEXT,

    CONSTRAINT "Puzzle_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "puzzleId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "preset" TEXT NOT NULL,
    "options" TEXT NOT NULL,
    "custom" BOOLEAN NOT NULL,
    "state" TEXT NOT NULL,
    "moves" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "movedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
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
    "startedAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("gameId","position")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "move" TEXT NOT NULL,
    "feedback" TEXT NOT NULL,
    "playedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("gameId","number")
);

-- CreateTable
CREATE TABLE "Tally" (
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "preset" TEXT NOT NULL,
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,
    "lost" INTEGER NOT NULL,
    "totalScore" DOUBLE PRECISION NOT NULL,
    "bestScore" INTEGER NOT NULL,
    "streak" INTEGER NOT NULL,
    "longestStreak" INTEGER NOT NULL,
    "guesses" TEXT NOT NULL,

    CONSTRAINT "Tally_pkey" PRIMARY KEY ("userId","kind","preset")
);

-- CreateTable
CREATE TABLE "Activity" (
    "userId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "games" INTEGER NOT NULL,

    CONSTRAINT "Activity_pkey" PRIMARY KEY ("userId","day")
);

-- CreateTable
CREATE TABLE "Review" (
    "gameId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "coachVersion" INTEGER NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("gameId","position")
);

-- CreateTable
CREATE TABLE "Standing" (
    "userId" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "staleFrom" TEXT NOT NULL,

    CONSTRAINT "Standing_pkey" PRIMARY KEY ("userId","board","period")
);

-- CreateTable
CREATE TABLE "Challenge" (
    "token" TEXT NOT NULL,
    "puzzleId" TEXT NOT NULL,
    "preset" TEXT NOT NULL,
    "custom" BOOLEAN NOT NULL,
    "assisted" BOOLEAN NOT NULL,

    CONSTRAINT "Challenge_pkey" PRIMARY KEY ("token")
);

-- CreateTable
CREATE TABLE "Entrant" (
    "token" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "sender" BOOLEAN NOT NULL,

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("token","gameId","position")
);

-- CreateTable
CREATE TABLE "Table" (
    "token" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "preset" TEXT NOT NULL,
    "options" TEXT NOT NULL,
    "idleMinutes" INTEGER NOT NULL,
    "gameId" TEXT,
    "rematchToken" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Table_pkey" PRIMARY KEY ("token")
);

-- CreateTable
CREATE TABLE "TableMember" (
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,

    CONSTRAINT "TableMember_pkey" PRIMARY KEY ("token","userId")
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

-- AddForeignKey
ALTER TABLE "Prefs" ADD CONSTRAINT "Prefs_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PasswordReset" ADD CONSTRAINT "PasswordReset_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_puzzleId_fkey" FOREIGN KEY ("puzzleId") REFERENCES "Puzzle"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tally" ADD CONSTRAINT "Tally_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Activity" ADD CONSTRAINT "Activity_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Review" ADD CONSTRAINT "Review_gameId_position_fkey" FOREIGN KEY ("gameId", "position") REFERENCES "Seat"("gameId", "position") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Standing" ADD CONSTRAINT "Standing_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Challenge" ADD CONSTRAINT "Challenge_puzzleId_fkey" FOREIGN KEY ("puzzleId") REFERENCES "Puzzle"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_token_fkey" FOREIGN KEY ("token") REFERENCES "Challenge"("token") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_gameId_position_fkey" FOREIGN KEY ("gameId", "position") REFERENCES "Seat"("gameId", "position") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Table" ADD CONSTRAINT "Table_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TableMember" ADD CONSTRAINT "TableMember_token_fkey" FOREIGN KEY ("token") REFERENCES "Table"("token") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TableMember" ADD CONSTRAINT "TableMember_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
