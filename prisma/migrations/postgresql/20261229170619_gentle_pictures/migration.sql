-- AlterTable
ALTER TABLE "Prefs" ADD COLUMN     "pictures" TEXT NOT NULL DEFAULT 'classic';
