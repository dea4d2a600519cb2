import type { Logger } from 'pino';
import type { Config } from '../config.ts';
import type { Database } from '../db/client.ts';
import type { Notices } from '../db/notices.ts';

/** What every service works with. */
export interface Context {
  config: Config;
  db: Database;
  notices: Notices;
  log: Logger;
  /** The only clock that services read, so that tests can set it. */
  now: () => Date;
}
