-- AlterTable
ALTER TABLE "Prefs" ADD COLUMN     "pageLanguage" TEXT;
