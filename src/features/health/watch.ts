import type { Request } from 'express';
import { LRUCache } from 'lru-cache';
import type { Core } from '../../core/index.ts';
import { arrivalOf, type Arrival } from './arrivals.ts';

const MOST_PEOPLE = 200;
const MEMORY_MS = 86_400_000;

/** What players' requests have shown of the way here, in the last day. It only takes notes: the page judges them. */
export class Watch {
  readonly #arrivals = new LRUCache<string, Arrival>({ max: MOST_PEOPLE, ttl: MEMORY_MS });
  #heldAt: Date | null = null;

  constructor(private readonly core: Core) {}

  /** One for each person. */
  get arrivals(): Arrival[] {
    return [...this.#arrivals.values()];
  }

  /** When a browser last said that its events were being held back. */
  get streamHeldAt(): Date | null {
    const at = this.#heldAt;
    return at && this.core.now().getTime() - at.getTime() < MEMORY_MS ? at : null;
  }

  see(req: Request, client: string): void {
    if (!req.user) return;
    this.#arrivals.set(req.user.id, arrivalOf(req, client));
    // Only a browser can tell that a stream is held back, so it says so as it polls.
    if (req.headers['event-stream'] !== 'silent') return;
    if (!this.streamHeldAt) {
      this.core.log.warn(
        'A browser gets pages but no events, so it polls. A proxy is probably buffering event streams',
      );
    }
    this.#heldAt = this.core.now();
  }
}
