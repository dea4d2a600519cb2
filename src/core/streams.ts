import { sessionsOf, type Sessions } from './identity/sessions.ts';
import type { Context } from './context.ts';
import { LimitReached } from './limits.ts';

/** A browser opens six connections to a site, and pages need some of them. */
export const STREAMS_A_USER = 4;
const RETRY_SECONDS = 5;
/** On SQLite, no announcement tells of a login that `parlour delete-user` has ended. */
const CHECK_MS = 20_000;

export interface Listener {
  changed(): void;
  end(): void;
}

interface Stream {
  sessionId: string;
  listener: Listener;
}

/** Who is watching which topic, on this instance. A stream ends with the login that opened it. */
export class Streams {
  readonly #byUser = new Map<string, Set<Stream>>();
  readonly #timer = setInterval(() => void this.checkAll(), CHECK_MS).unref();

  constructor(
    private readonly context: Context,
    private readonly sessions: Sessions,
  ) {}

  get count(): number {
    return this.#all().length;
  }

  /** Returns the function that stops watching. */
  watch(userId: string, sessionId: string, topic: string, listener: Listener): () => void {
    const streams = this.#byUser.get(userId) ?? new Set();
    if (streams.size >= STREAMS_A_USER) throw new LimitReached(RETRY_SECONDS);
    const stream = { sessionId, listener };
    this.#byUser.set(userId, streams.add(stream));

    const { announcements } = this.context;
    const subscriptions = [
      announcements.subscribe(topic, () => listener.changed()),
      announcements.subscribe(sessionsOf(userId), () => void this.#check(stream)),
    ];
    // The login may have ended since the request began.
    void this.#check(stream);
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
      if (streams.delete(stream) && streams.size === 0) this.#byUser.delete(userId);
    };
  }

  async checkAll(): Promise<void> {
    await Promise.all(this.#all().map((stream) => this.#check(stream)));
  }

  /** For shutting down. Browsers reconnect by themselves. */
  endAll(): void {
    clearInterval(this.#timer);
    for (const { listener } of this.#all()) listener.end();
  }

  #all(): Stream[] {
    return [...this.#byUser.values()].flatMap((streams) => [...streams]);
  }

  async #check({ sessionId, listener }: Stream): Promise<void> {
    // While the database is down, the stream stays. A later check will tell.
    if (!(await this.sessions.isLoggedIn(sessionId).catch(() => true))) listener.end();
  }
}
