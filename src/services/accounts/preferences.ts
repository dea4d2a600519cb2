import type { Choice } from '../../engine/setup.ts';
import type { Context } from '../context.ts';
import type { User } from './user.ts';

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
}
