import type { Notices } from '../../db/notices.ts';
import { LimitReached } from '../limits.ts';

/** A browser opens six connections to a site, and pages need some of them. */
export const STREAMS_A_USER = 4;
const RETRY_SECONDS = 5;

export interface Listener {
  changed(): void;
  end(): void;
}

/** Who is watching which table, on this instance. */
export class Streams {
  readonly #byUser = new Map<string, Set<Listener>>();

  constructor(private readonly notices: Notices) {}

  /** Returns the function that stops watching. */
  watch(userId: string, token: string, listener: Listener): () => void {
    const listeners = this.#byUser.get(userId) ?? new Set();
    if (listeners.size >= STREAMS_A_USER) throw new LimitReached(RETRY_SECONDS);
    this.#byUser.set(userId, listeners.add(listener));

    const unsubscribe = this.notices.subscribe(token, () => listener.changed());
    return () => {
      unsubscribe();
      if (listeners.delete(listener) && listeners.size === 0) this.#byUser.delete(userId);
    };
  }

  /** For shutting down. Browsers reconnect by themselves. */
  endAll(): void {
    for (const listeners of this.#byUser.values()) listeners.forEach((listener) => listener.end());
  }
}
