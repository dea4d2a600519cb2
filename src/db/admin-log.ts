import type { Transaction } from './client.ts';

/** Takes the ids of users who have been deleted out of the admins' log. No relation does it. */
export async function forgetDeletedSubjects(db: Transaction): Promise<void> {
  await db.$executeRaw`
    UPDATE "AdminAction" SET "subjectId" = NULL
    WHERE "subjectId" IS NOT NULL
      AND NOT EXISTS (SELECT 1 FROM "User" u WHERE u."id" = "AdminAction"."subjectId")`;
}
