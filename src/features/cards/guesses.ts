// Wrong codes are slowed, never locked out, since one address may be a whole school.
import { setTimeout as sleep } from 'node:timers/promises';
import { Mutex, Semaphore } from 'async-mutex';
import type { Core } from '../../core/index.ts';
import { LimitReached, type Limit } from '../../core/limits.ts';

/** Past its limit, an address gets four guesses a second: millennia for one hit among 10,000 cards. */
const PAUSE_MS = 250;
export const MOST_WAITING = 60;

/** `slowed` is set for a wrong code from an address that is past its limit. */
export type Guess<T> = { found: T } | { found: null; slowed: boolean };

const checks = new Semaphore(3);
const lanes = new Map<string, { turn: Mutex; waiting: number }>();

/** One at a time. A right code cannot skip the queue, or a guesser would not need to wait in it. */
async function inSlowLane<T>(address: string, find: () => Promise<T | null>): Promise<Guess<T>> {
  const lane = lanes.get(address) ?? { turn: new Mutex(), waiting: 0 };
  if (lane.waiting >= MOST_WAITING) throw new LimitReached((MOST_WAITING * PAUSE_MS) / 1000);
  lanes.set(address, lane);
  lane.waiting++;
  try {
    return await lane.turn.runExclusive(async () => {
      const found = await checks.runExclusive(find);
      if (found !== null) return { found };
      await sleep(PAUSE_MS);
      return { found: null, slowed: true };
    });
  } finally {
    if (--lane.waiting === 0) lanes.delete(address);
  }
}

/**
 * Looks a code up. A try is paid for in advance and refunded if right, so that guesses sent all at once
 * cannot slip under the limit. It pays only when its turn comes, or a crowd with right codes could reach that limit.
 */
export async function guess<T>(
  { limits }: Core,
  address: string,
  find: () => Promise<T | null>,
  limit: Limit = 'wrongCardsByAddress',
): Promise<Guess<T>> {
  try {
    return await checks.runExclusive(async () => {
      await limits.spend(limit, address);
      const found = await find();
      if (found === null) return { found: null, slowed: false };
      await limits.refund(limit, address);
      return { found };
    });
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    return inSlowLane(address, find);
  }
}
