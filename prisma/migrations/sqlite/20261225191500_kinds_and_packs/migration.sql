ALTER TABLE "User" ADD COLUMN "kind" TEXT NOT NULL DEFAULT 'account';
ALTER TABLE "User" ADD COLUMN "role" TEXT NOT NULL DEFAULT 'player';
UPDATE "User" SET "kind" = 'guest' WHERE "email" IS NULL;
DROP INDEX "User_email_seenAt_idx";
CREATE INDEX "User_kind_seenAt_idx" ON "User"("kind", "seenAt");

ALTER TABLE "Puzzle" ADD COLUMN "pack" TEXT NOT NULL DEFAULT 'en';
ALTER TABLE "Puzzle" RENAME COLUMN "contentVersion" TO "edition";
