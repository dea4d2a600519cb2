import type { Piscina } from 'piscina';
import { packagePath } from '../../paths.ts';
import { CoachBusy, FairQueue } from './fair-queue.ts';
import type * as worker from './worker.ts';

type Tasks = typeof worker;

const NICENESS = 15;

/** One worker thread, started when first needed, and the queue in which users wait for it. */
export class CoachThread {
  readonly queue = new FairQueue();
  #pool: Promise<Piscina> | undefined;

  /** With a `niceness` above 0, the thread gives way to the rest of the server, on Linux. */
  constructor(private readonly niceness = 0) {}

  async run<Name extends keyof Tasks>(
    name: Name,
    ...[task]: Parameters<Tasks[Name]>
  ): Promise<ReturnType<Tasks[Name]>> {
    if (this.queue.isClosed) throw new CoachBusy();
    const pool = await (this.#pool ??= this.#start());
    return (await pool.run(task, { name })) as ReturnType<Tasks[Name]>;
  }

  async close(): Promise<void> {
    this.queue.close();
    const pool = this.#pool;
    this.#pool = undefined;
    await (await pool)?.destroy();
  }

  async #start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    return new Piscina({
      filename: packagePath('dist/coach-worker.js'),
      minThreads: 1,
      maxThreads: 1,
      niceIncrement: this.niceness,
      recordTiming: false,
      // Left to itself, V8 sizes a heap for the whole machine, and collects too late for a small plan.
      resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 160 },
    });
  }
}

/** Two, so that a hint or a drill never waits behind a review. */
export class CoachThreads {
  readonly quick = new CoachThread();
  readonly slow = new CoachThread(NICENESS);

  async close(): Promise<void> {
    await Promise.all([this.quick.close(), this.slow.close()]);
  }
}
