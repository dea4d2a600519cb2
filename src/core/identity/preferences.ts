import { lockUser } from '../../db/locks.ts';
import type { Context } from '../context.ts';
import type { User } from './user.ts';

export type Preferences = Pick<User, 'theme' | 'timeZone' | 'listed'>;

/** The name has been through `checkName`. */
export async function rename({ db }: Context, id: string, name: string): Promise<void> {
  await db.user.updateMany({ where: { id }, data: { name } });
}

export async function savePreferences(
  { transaction, handlers }: Context,
  userId: string,
  data: Partial<Preferences>,
): Promise<void> {
  await transaction(async (tx) => {
    await lockUser(tx, userId);
    const before = await tx.prefs.findUniqueOrThrow({ where: { userId } });
    const after = await tx.prefs.update({ where: { userId }, data });
    if (before.listed === after.listed) return;
    for (const feature of handlers) await feature.userChanged?.(tx, userId);
  });
}
