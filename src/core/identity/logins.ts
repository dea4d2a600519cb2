import type { Transaction } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import { lockUsers, UserGone } from '../../db/locks.ts';
import { msg } from '../../engine/message.ts';
import type { Context } from '../context.ts';
import { verdictsOn } from '../play/tries.ts';
import type { Admission } from './admission.ts';
import { can } from './can.ts';
import { mergeGuest } from './merge.ts';
import { NotAllowed } from './not-allowed.ts';
import type { Removal } from './removal.ts';
import { sessionsOf, type Notice, type Session, type Sessions } from './sessions.ts';
import { NEVER_SEEN } from './user.ts';

export interface Newcomer {
  admission: Admission;
  details: { name: string; email?: string; passwordHash?: string; homeClubId?: string };
  timeZone: string | null;
}

/** Someone who has proved who they are. */
export interface Returner {
  userId: string;
  /** Run under their lock. It throws if the proof has been withdrawn since it was checked. */
  stillHolds?(tx: Transaction): Promise<void>;
}

export type Arrival = Returner | Newcomer;

const SUSPENDED = msg('This account is suspended. Ask whoever runs the site.');

/** Makes a user, and logs nobody in. Returns their id. */
export async function createUser(
  { now }: Context,
  tx: Transaction,
  { admission, details, timeZone }: Newcomer,
): Promise<string> {
  const [id, { kind }] = [newId(), admission];
  const seenAt = kind === 'member' ? NEVER_SEEN : now();
  await tx.user.createMany({ data: { ...details, id, kind, createdAt: now(), seenAt } });
  await tx.prefs.createMany({ data: { userId: id, timeZone } });
  await admission.spend?.(tx, id);
  return id;
}

export class Logins {
  constructor(
    private readonly context: Context,
    private readonly sessions: Sessions,
    private readonly removal: Removal,
  ) {}

  /**
   * The end of every way in, as one transaction. If the browser's current session is a guest's,
   * their games come along, unless it is a member who logs in. Returns the new session's token.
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
      const suspended = {
        id: 'userId' in arrival ? arrival.userId : guestId,
        suspendedAt: { not: null },
      };
      if (suspended.id && (await tx.user.count({ where: suspended })))
        throw new NotAllowed(SUSPENDED);
      if ('admission' in arrival)
        return { token: await this.#welcome(tx, arrival, current, guestId) };
      const returner = users.find(({ id }) => id === arrival.userId);
      if (!returner) throw new UserGone();
      await arrival.stillHolds?.(tx);
      const mergedId = can(returner, 'take over a guest’s games') ? guestId : undefined;
      return { token: await this.#return(tx, returner.id, current, mergedId), mergedId };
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
    newcomer: Newcomer,
    current: Session | null,
    guestId: string | undefined,
  ): Promise<string> {
    const { admission, details } = newcomer;
    if (current && guestId) {
      await tx.user.updateMany({
        where: { id: guestId },
        data: { ...details, kind: admission.kind },
      });
      await admission.spend?.(tx, guestId);
      for (const feature of this.context.handlers) await feature.userChanged?.(tx, guestId);
      // The old cookie works until the new one comes back, in case this answer never arrives.
      return this.sessions.begin(tx, guestId, { replaces: current.id });
    }

    const id = await createUser(this.context, tx, newcomer);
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
