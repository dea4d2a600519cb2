import { lockUser } from '../../db/locks.ts';
import type { Context } from '../context.ts';
import type { User } from './user.ts';

export type Preferences = Pick<
  User,
  'theme' | 'pictures' | 'pageLanguage' | 'timeZone' | 'listed' | 'puzzleLanguage'
>;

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
    const [from, to] = [before.timeZone, after.timeZone];
    for (const feature of handlers) {
      if (before.listed !== after.listed) await feature.userChanged?.(tx, userId);
      if (to !== null && to !== from) await feature.zoneChanged?.(tx, userId, { from, to });
    }
  });
}
