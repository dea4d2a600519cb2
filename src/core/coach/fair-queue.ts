import { Mutex } from 'async-mutex';
import { msg } from '../../engine/message.ts';

export const TASKS_A_USER = 10;
export const MOST_USERS = 250;

export class CoachBusy extends Error {}

export const COACH_BUSY = msg('The coach is busy. Try again in a moment.');

/** Does one task at a time, taking users in turn, so that nobody waits for another's backlog. */
export class FairQueue {
  readonly #shared = new Mutex();
  /** Only the first of a user's tasks stands in the shared line. The rest wait in their own. */
  readonly #lines = new Map<string, { own: Mutex; tasks: number }>();
  #closed = false;

  get isClosed(): boolean {
    return this.#closed;
  }

  /** Counts the task in hand. */
  get length(): number {
    return [...this.#lines.values()].reduce((sum, { tasks }) => sum + tasks, 0);
  }

  /** Throws `CoachBusy` at once if there is no room. Load anything big inside `task`, not before. */
  async inTurn<T>(userId: string, task: () => Promise<T>): Promise<T> {
    const line = this.#lines.get(userId) ?? { own: new Mutex(), tasks: 0 };
    const isFull = line.tasks === 0 ? this.#lines.size >= MOST_USERS : line.tasks >= TASKS_A_USER;
    if (isFull) throw new CoachBusy();

    this.#lines.set(userId, line);
    line.tasks++;
    const start = (): Promise<T> => (this.#closed ? Promise.reject(new CoachBusy()) : task());
    try {
      return await line.own.runExclusive(() => this.#shared.runExclusive(start));
    } finally {
      if (--line.tasks === 0) this.#lines.delete(userId);
    }
  }

  /** Refuses every task that has not begun. */
  close(): void {
    this.#closed = true;
  }
}
