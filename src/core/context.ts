import type { Config } from '../config.ts';
import type { Database, Transaction } from '../db/client.ts';
import type { Announcements } from '../db/announcements.ts';
import type { Handlers } from './handlers.ts';
import type { Limits } from './limits.ts';
import type { Log } from './log.ts';
import type { Site } from './site.ts';

/** What every service works with. */
export interface Context {
  config: Config;
  db: Database;
  /** The way to begin a transaction, so that it can announce what it changes. */
  transaction: <T>(work: (tx: Transaction) => Promise<T>) => Promise<T>;
  announcements: Announcements;
  limits: Limits;
  site: Site;
  log: Log;
  /** The only clock that services read, so that tests can set it. */
  now: () => Date;
  /** Every feature's. They are added once the core exists, since each is built on it. */
  handlers: Handlers[];
}
