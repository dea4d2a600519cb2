import { lockUser } from '../../db/locks.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import type { Choice } from '../../engine/setup.ts';
import { knownTimeZone } from '../calendar.ts';
import type { Context } from '../context.ts';
import { restand } from '../together/standings.ts';
import { THEMES, type User } from './user.ts';

/** The last preset and options, by kind of game. */
export type Choices = Record<string, Choice | undefined>;

export class Preferences {
  constructor(private readonly context: Context) {}

  async choices(user: User | undefined): Promise<Choices> {
    const prefs = user && (await this.context.db.prefs.findUnique({ where: { userId: user.id } }));
    return prefs ? (JSON.parse(prefs.choices) as Choices) : {};
  }

  async remember(user: User, kind: string, choice: Choice): Promise<void> {
    const before = await this.choices(user);
    const choices = JSON.stringify({ ...before, [kind]: choice });
    if (choices === JSON.stringify(before)) return;
    await this.context.db.prefs.updateMany({ where: { userId: user.id }, data: { choices } });
  }

  async save(
    { id: userId }: User,
    { theme, timeZone, listed }: Pick<User, 'theme' | 'timeZone' | 'listed'>,
  ): Promise<Result<null>> {
    if (!THEMES.some((known) => known === theme))
      return refuse('Choose a theme from the list.', 'theme');
    if (!knownTimeZone(timeZone ?? ''))
      return refuse('Choose a time zone from the list.', 'timeZone');

    const { db, now } = this.context;
    await db.$transaction(async (tx) => {
      await lockUser(tx, userId);
      const before = await tx.prefs.findUnique({ where: { userId } });
      await tx.prefs.updateMany({ where: { userId }, data: { theme, timeZone, listed } });
      if (before?.listed !== listed) await restand(tx, [userId], now());
    });
    return ok(null);
  }
}
