import type { Config } from '../config.ts';
import { connect } from '../db/client.ts';
import { Announcements } from '../db/announcements.ts';
import { storedSecret } from '../db/stored-values.ts';
import { CoachThreads } from './coach/thread.ts';
import type { Context } from './context.ts';
import { Logins } from './identity/logins.ts';
import { Removal } from './identity/removal.ts';
import { Sessions } from './identity/sessions.ts';
import { Limits } from './limits.ts';
import { createLog } from './log.ts';
import { Dealer } from './play/dealer.ts';
import { Play } from './play/play.ts';
import { openSeeds, type Seeds } from './play/seeds.ts';
import { GameStore } from './play/store.ts';
import { Site } from './site.ts';
import { Streams } from './streams.ts';

/** What features are built on. */
export interface Core extends Context {
  sessions: Sessions;
  /** Signs the session's cookie. */
  sessionSecret: string;
  logins: Logins;
  removal: Removal;
  dealer: Dealer;
  store: GameStore;
  play: Play;
  streams: Streams;
  coach: CoachThreads;
  close(): Promise<void>;
}

/** What a caller may bring of its own, in place of what the settings would make. */
export type CoreParts = Partial<Pick<Context, 'db' | 'log' | 'now'> & { seeds: Seeds }>;

export async function openCore(config: Config, given: CoreParts = {}): Promise<Core> {
  const log = given.log ?? createLog(config.logLevel);
  const db = given.db ?? (await connect(config.database, log));
  const announcements = new Announcements(db, config.database, log);
  const context: Context = {
    config,
    db,
    transaction: (work) => announcements.transaction(work),
    announcements,
    limits: new Limits(config.rateLimitScale),
    site: new Site(db, config.pinned),
    log,
    now: given.now ?? ((): Date => new Date()),
    handlers: [],
  };

  const seeds = given.seeds ?? openSeeds(config, log);
  const dealer = new Dealer(context, seeds.next);
  const store = new GameStore(context);
  const play = new Play(context, store, dealer);
  const sessions = new Sessions(context);
  const removal = new Removal(context, play);
  const streams = new Streams(context, sessions);
  const coach = new CoachThreads();

  return {
    ...context,
    sessions,
    sessionSecret: config.sessionSecret ?? (await storedSecret(db, 'session secret')),
    logins: new Logins(context, sessions, removal),
    removal,
    dealer,
    store,
    play,
    streams,
    coach,
    async close() {
      streams.endAll();
      await Promise.all([coach.close(), seeds.close(), announcements.close()]);
      await db.$disconnect();
    },
  };
}
