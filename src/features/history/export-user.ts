import type { Context } from '../../core/context.ts';

/** Who the user is, and what they have chosen. Nothing that logs anyone in. */
export async function exportUser({ db }: Context, id: string): Promise<object | null> {
  const user = await db.user.findUnique({
    where: { id },
    select: { name: true, email: true, kind: true, createdAt: true },
  });
  const preferences = await db.prefs.findUnique({
    where: { userId: id },
    omit: { userId: true, choices: true },
  });
  return user && { ...user, preferences };
}
