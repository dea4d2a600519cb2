import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import type { Logger } from 'pino';
import { newId } from './ids.ts';

const RETRY_MS = 500;
/** A connection that only listens would never find out that the other end has gone silently. */
const PING_MS = 15_000;
const TIMEOUT_MS = 5000;
const POLL_MS = 3000;

interface Handlers {
  /** Sends a notice on the channel, by another connection. */
  send(payload: string): Promise<unknown>;
  onNotice(payload: string): void;
  /** Notices may have been missed. This repeats for as long as none can arrive. */
  onGap(): void;
}

/**
 * Keeps one connection listening on a channel, and makes it anew whenever it is lost.
 *
 * PgBouncer in transaction mode accepts LISTEN and then delivers nothing. So a connection is trusted
 * only once it has heard a notice that was sent to test it.
 */
export class PostgresListener {
  readonly #stopping = new AbortController();
  #running: Promise<void> | undefined;
  /** Set whenever there is no trusted connection. */
  #nextPoll: NodeJS.Timeout | undefined;
  #polling = false;

  constructor(
    private readonly url: string,
    private readonly channel: string,
    private readonly log: Logger,
    private readonly handlers: Handlers,
  ) {}

  start(): void {
    this.#running ??= this.#run();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#running;
    clearTimeout(this.#nextPoll);
  }

  async #run(): Promise<void> {
    const { Client } = await import('pg');
    while (!this.#stopping.signal.aborted) {
      this.#nextPoll ??= setTimeout(() => this.#poll(), TIMEOUT_MS);
      const client = new Client({
        connectionString: this.url,
        connectionTimeoutMillis: TIMEOUT_MS,
        query_timeout: TIMEOUT_MS,
      });
      await this.#listen(client).catch((error: Error) => this.#note(error));
      void client.removeAllListeners('notification').end();
      await sleep(RETRY_MS, null, { signal: this.#stopping.signal }).catch(() => null);
    }
  }

  /** Rejects when the connection is lost, or the listener is stopped. */
  async #listen(client: pg.Client): Promise<void> {
    const ended = new AbortController();
    const end = (): void => ended.abort();
    let test: string | undefined;
    this.#stopping.signal.addEventListener('abort', end);
    try {
      client.on('error', end).on('notification', ({ payload = '' }) => {
        if (payload === test) this.#trust();
        else this.handlers.onNotice(payload);
      });
      await client.connect();
      await client.query(`LISTEN ${this.channel}`);
      for (;;) {
        if (this.#nextPoll) {
          test = newId();
          this.handlers.send(test).catch((error: Error) => this.#note(error));
        }
        await sleep(PING_MS, null, { signal: ended.signal });
        // A pooler may pass on a stray notice while a query runs, which proves nothing.
        test = undefined;
        await client.query('SELECT 1');
      }
    } finally {
      this.#stopping.signal.removeEventListener('abort', end);
    }
  }

  #poll(): void {
    if (!this.#polling) {
      this.log.warn(
        'PostgreSQL delivers no notices, so live pages poll. If the database is up, the likely cause is a pooler in transaction mode, such as PgBouncer',
      );
    }
    this.#polling = true;
    this.#nextPoll = setTimeout(() => this.#poll(), POLL_MS);
    this.handlers.onGap();
  }

  #trust(): void {
    if (this.#polling) this.log.info('PostgreSQL delivers notices again');
    this.#polling = false;
    clearTimeout(this.#nextPoll);
    this.#nextPoll = undefined;
    this.handlers.onGap();
  }

  #note({ message }: Error): void {
    this.log.debug({ reason: message }, 'Not listening for changes');
  }
}
