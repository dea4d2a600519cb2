import type { Config } from '../config.ts';
import { connect, type Database } from '../db/client.ts';
import { newSecret } from '../db/ids.ts';
import { Notices } from '../db/notices.ts';
import { Accounts } from './accounts/accounts.ts';
import { Details } from './accounts/details.ts';
import { Preferences } from './accounts/preferences.ts';
import { Removal } from './accounts/removal.ts';
import { Resets } from './accounts/resets.ts';
import { Sessions } from './accounts/sessions.ts';
import { Hints } from './coach/hints.ts';
import { Reviews } from './coach/reviews.ts';
import type { Context } from './context.ts';
import { History } from './history/history.ts';
import { Stats } from './history/stats.ts';
import { Housekeeping } from './housekeeping.ts';
import { Limits } from './limits.ts';
import { createLog } from './log.ts';
import { Dealer } from './play/dealer.ts';
import { Play } from './play/play.ts';
import { GameStore } from './play/store.ts';
import { openSeeds, type Seeds } from './seeds.ts';
import { Challenges } from './together/challenges.ts';
import { Dailies } from './together/dailies.ts';
import { Leaderboards } from './together/leaderboards.ts';
import { Lobbies } from './together/lobbies.ts';
import { Streams } from './together/streams.ts';

export interface Services extends Pick<Context, 'config' | 'log' | 'now'> {
  accounts: Accounts;
  details: Details;
  preferences: Preferences;
  resets: Resets;
  removal: Removal;
  play: Play;
  hints: Hints;
  reviews: Reviews;
  history: History;
  stats: Stats;
  dailies: Dailies;
  challenges: Challenges;
  leaderboards: Leaderboards;
  lobbies: Lobbies;
  streams: Streams;
  housekeeping: Housekeeping;
  limits: Limits;
  sessions: Sessions;
  /** Signs the session's cookie. */
  sessionSecret: string;
  /** Rejects unless the database answers. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Made by whichever instance starts first, and shared by all. */
async function storedSessionSecret(db: Database): Promise<string> {
  const key = 'session secret';
  await db.$executeRaw`INSERT INTO "Setting" ("key", "value") VALUES (${key}, ${newSecret()}) ON CONFLICT DO NOTHING`;
  return (await db.setting.findUniqueOrThrow({ where: { key } })).value;
}

export async function openServices(
  config: Config,
  given: Partial<Context & { seeds: Seeds }> = {},
): Promise<Services> {
  const log = given.log ?? createLog(config.logLevel);
  const now = given.now ?? ((): Date => new Date());
  const db = given.db ?? (await connect(config.database, log));
  const notices = new Notices(db, config.database, log);
  const context: Context = { config, db, notices, log, now };

  const limits = new Limits(config.rateLimitScale);
  const store = new GameStore(context);
  const seeds = given.seeds ?? openSeeds(config, log);
  const dealer = new Dealer(context, seeds.next);
  const play = new Play(context, store, dealer);
  const lobbies = new Lobbies(context, store, dealer);
  const leaderboards = new Leaderboards(context);
  const details = new Details(context);
  const sessions = new Sessions(context);
  const removal = new Removal(context, play, lobbies);
  const hints = new Hints(context, store);
  const reviews = new Reviews(context, store, limits);

  return {
    config,
    log,
    now,
    limits,
    accounts: new Accounts(context, sessions, removal),
    details,
    preferences: new Preferences(context),
    resets: new Resets(context, details),
    removal,
    play,
    hints,
    reviews,
    history: new History(context),
    stats: new Stats(context),
    dailies: new Dailies(context, store, dealer),
    challenges: new Challenges(context, store),
    leaderboards,
    lobbies,
    streams: new Streams(context, sessions),
    housekeeping: new Housekeeping(context, removal, leaderboards),
    sessions,
    sessionSecret: config.sessionSecret ?? (await storedSessionSecret(db)),
    ping: async () => void (await db.setting.count()),
    async close() {
      await seeds.close();
      await Promise.all([hints.thread.close(), reviews.thread.close(), notices.close()]);
      await db.$disconnect();
    },
  };
}
