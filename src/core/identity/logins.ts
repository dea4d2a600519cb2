import type { Transaction } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import { lockUsers, UserGone } from '../../db/locks.ts';
import type { Context } from '../context.ts';
import { verdictsOn } from '../play/tries.ts';
import type { Admission } from './admission.ts';
import { mergeGuest } from './merge.ts';
import type { Removal } from './removal.ts';
import { sessionsOf, type Notice, type Session, type Sessions } from './sessions.ts';

export interface Newcomer {
  admission: Admission;
  details: { name: string; email?: string; passwordHash?: string };
  timeZone: string | null;
}

/** Someone who has proved who they are, or someone new. */
export type Arrival = { userId: string } | Newcomer;

export class Logins {
  constructor(
    private readonly context: Context,
    private readonly sessions: Sessions,
    private readonly removal: Removal,
  ) {}

  /**
   * The end of every way in, as one transaction. If the browser's current session is a guest's,
   * their games come along. Returns the new session's token.
   */
  async completeLogin(arrival: Arrival, current: Session | null): Promise<string> {
    const previousId = current?.user?.id;
    const ids = [previousId, 'userId' in arrival ? arrival.userId : undefined].filter(
      (id) => id !== undefined,
    );
    const { token, mergedId } = await this.context.transaction(async (tx) => {
      const users = await lockUsers(tx, ids);
      // They may have signed up in another tab since this request began.
      const guestId = users.find(({ id, kind }) => id === previousId && kind === 'guest')?.id;
      if ('admission' in arrival)
        return { token: await this.#welcome(tx, arrival, current, guestId) };
      if (!users.some(({ id }) => id === arrival.userId)) throw new UserGone();
      return { token: await this.#return(tx, arrival.userId, current, guestId), mergedId: guestId };
    });

    // The login stands either way, and the sweep would finish this.
    if (mergedId) {
      await this.removal.finish(mergedId).catch((err: unknown) => {
        this.context.log.warn({ err }, 'Could not clear a guest after their login');
      });
    }
    return token;
  }

  /** A guest stays the same user, and so keeps their games. */
  async #welcome(
    tx: Transaction,
    { admission: { kind }, details, timeZone }: Newcomer,
    current: Session | null,
    guestId: string | undefined,
  ): Promise<string> {
    const { now, handlers } = this.context;
    if (current && guestId) {
      await tx.user.updateMany({ where: { id: guestId }, data: { ...details, kind } });
      for (const feature of handlers) await feature.userChanged?.(tx, guestId);
      // The old cookie works until the new one comes back, in case this answer never arrives.
      return this.sessions.begin(tx, guestId, { replaces: current.id });
    }

    const id = newId();
    await tx.user.createMany({ data: { ...details, id, kind, createdAt: now(), seenAt: now() } });
    await tx.prefs.createMany({ data: { userId: id, timeZone } });
    await this.#leave(tx, current);
    return this.sessions.begin(tx, id);
  }

  async #return(
    tx: Transaction,
    userId: string,
    current: Session | null,
    guestId: string | undefined,
  ): Promise<string> {
    const merge = guestId ? await mergeGuest(this.context, tx, guestId, userId) : null;
    if (guestId) await this.removal.shutOut(tx, guestId);
    const secondTries = merge ? verdictsOn(merge) : [];
    // With no merge, this may be a second go at a login whose answer never arrived.
    const notice = secondTries.length > 0 ? { secondTries } : (current?.notice ?? null);
    await this.#leave(tx, current, notice);
    return this.sessions.begin(tx, userId, { notice });
  }

  async #leave(
    tx: Transaction,
    current: Session | null,
    notice: Notice | null = null,
  ): Promise<void> {
    if (current) await this.sessions.replace(tx, current.id, notice);
    if (current?.user) await this.context.announcements.announce(tx, sessionsOf(current.user.id));
  }
}
