import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Logger } from 'pino';

const RETRY_MS = 500;
/** A connection that only listens would never find out that the other end has gone silently. */
const PING_MS = 15_000;
const PATIENCE_MS = 5000;

interface Handlers {
  onNotice(payload: string): void;
  onConnect(): void;
}

/** Keeps one connection listening on a channel, and makes it anew whenever it is lost. */
export class PostgresListener {
  readonly #stopping = new AbortController();
  #running: Promise<void> | undefined;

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
  }

  async #run(): Promise<void> {
    while (!this.#stopping.signal.aborted) {
      const client = new pg.Client({
        connectionString: this.url,
        connectionTimeoutMillis: PATIENCE_MS,
        query_timeout: PATIENCE_MS,
      });
      await this.#listen(client).catch(({ message }: Error) => {
        this.log.debug({ reason: message }, 'Not listening for changes');
      });
      void client.end();
      await sleep(RETRY_MS, null, { signal: this.#stopping.signal }).catch(() => null);
    }
  }

  /** Rejects when the connection is lost, or the listener is stopped. */
  async #listen(client: pg.Client): Promise<void> {
    const ended = new AbortController();
    const end = (): void => ended.abort();
    this.#stopping.signal.addEventListener('abort', end);
    try {
      client
        .on('error', end)
        .on('notification', ({ payload = '' }) => this.handlers.onNotice(payload));
      await client.connect();
      await client.query(`LISTEN ${this.channel}`);
      this.handlers.onConnect();
      for (;;) {
        await sleep(PING_MS, null, { signal: ended.signal });
        await client.query('SELECT 1');
      }
    } finally {
      this.#stopping.signal.removeEventListener('abort', end);
    }
  }
}
