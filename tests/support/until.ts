import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for a condition, however slow the machine. The limit only stops a failed test spinning. */
export async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries === 10_000) throw new Error(`This never came true: ${condition}`);
    await sleep(20);
  }
}
