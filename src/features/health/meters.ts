// Import this only with `import()`: it loads prom-client.
import type { Response } from 'express';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { dayOf, startOfDay } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import { version } from '../../version.ts';
import type { RequestSummary } from '../../web/feature.ts';
import { coachQueue, readFigures, type Figures } from './figures.ts';

/** How long the database's figures are kept, however often they are scraped. */
const FRESH_MS = 60_000;
const BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];
const METHODS = ['GET', 'HEAD', 'POST'];

/** One app's metrics. No label takes its value from a client, so their number is bounded. */
export class Meters {
  readonly #registry = new Registry();
  readonly contentType = this.#registry.contentType;
  #figures: { at: number; reading: Promise<Figures> } | null = null;

  readonly #requests = this.#counter('http_requests_total', 'Requests answered or abandoned.', [
    'method',
    'route',
    'status',
  ]);
  readonly #moves = this.#counter('moves_total', 'Moves that people have played.');
  readonly #finishes = this.#counter('games_finished_total', 'Games ended, once a player.', [
    'game',
  ]);
  readonly #durations = new Histogram({
    ...this.#named('http_request_duration_seconds', 'Time to answer, event streams apart.'),
    labelNames: ['method', 'route'],
    buckets: BUCKETS,
  });

  constructor(private readonly core: Core) {
    collectDefaultMetrics({ register: this.#registry });
    new Gauge({ ...this.#named('build_info', 'Always 1.'), labelNames: ['version'] }).set(
      { version: version() },
      1,
    );
    new Gauge({
      ...this.#named('coach_queue', 'The coach’s tasks, in hand or waiting.'),
      labelNames: ['queue'],
      collect(): void {
        for (const [queue, tasks] of Object.entries(coachQueue(core))) this.set({ queue }, tasks);
      },
    });
    this.#gauge('streams', 'Open event streams.', () => core.streams.count);
    this.#figure('players_today', 'Players since midnight UTC.', ({ players }) => players);
    this.#figure('database_size_bytes', 'The database’s size.', (all) => all.databaseBytes);
    this.#figure('disk_free_bytes', 'Free space beside SQLite’s file.', (all) => all.freeBytes);
    this.#figure('last_backup_timestamp_seconds', 'When SQLite was backed up.', ({ backup }) =>
      backup === null || backup === 'none' ? null : backup.at / 1000,
    );
  }

  count(res: Response, { route = 'none', status, ms }: RequestSummary): void {
    const method = METHODS.includes(res.req.method) ? res.req.method : 'other';
    this.#requests.inc({ method, route, status: status ?? 'abandoned' });
    if (res.getHeader('Content-Type') !== 'text/event-stream')
      this.#durations.observe({ method, route }, ms / 1000);
    // A form's move is answered with 303, and the script's with 200.
    const worked = status === 200 || status === 303;
    if (method === 'POST' && route === '/games/:id/moves' && worked) this.#moves.inc();
  }

  countFinish(game: string): void {
    this.#finishes.inc({ game });
  }

  scrape(): Promise<string> {
    return this.#registry.metrics();
  }

  #named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `parlour_${name}`, help, registers: [this.#registry] };
  }

  #counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ ...this.#named(name, help), labelNames });
  }

  /** A value that cannot be had is left out, since 0 would be untrue. */
  #gauge(name: string, help: string, read: () => number | Promise<number | null>): void {
    new Gauge({
      ...this.#named(name, help),
      async collect(): Promise<void> {
        const value = await read();
        if (value === null) this.remove();
        else this.set(value);
      },
    });
  }

  #figure(name: string, help: string, pick: (figures: Figures) => number | null): void {
    this.#gauge(name, help, () => this.#freshFigures().then(pick));
  }

  #freshFigures(): Promise<Figures> {
    const now = this.core.now();
    if (!this.#figures || Math.abs(now.getTime() - this.#figures.at) >= FRESH_MS) {
      const reading = readFigures(this.core, startOfDay(dayOf(now, 'UTC'), 'UTC'));
      this.#figures = { at: now.getTime(), reading };
    }
    return this.#figures.reading;
  }
}
