import type { Piscina } from 'piscina';
import { packagePath } from '../../paths.ts';
import type * as worker from './worker.ts';

type Tasks = typeof worker;

export const LONGEST_QUEUE = 8;

export class CoachBusy extends Error {}

/** One worker thread, started when first needed, and a short queue for it. */
export class CoachThread {
  #pool: Promise<Piscina> | undefined;
  #unfinished = 0;

  /** With a `niceness` above 0, the thread gives way to the rest of the server, on Linux. */
  constructor(private readonly niceness = 0) {}

  get isFull(): boolean {
    return this.#unfinished > LONGEST_QUEUE;
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    ...[task]: Parameters<Tasks[Name]>
  ): Promise<ReturnType<Tasks[Name]>> {
    if (this.isFull) throw new CoachBusy();
    this.#unfinished++;
    try {
      const pool = await (this.#pool ??= this.#start());
      return (await pool.run(task, { name })) as ReturnType<Tasks[Name]>;
    } finally {
      this.#unfinished--;
    }
  }

  async close(): Promise<void> {
    await (await this.#pool)?.destroy();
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
