import type { Store } from 'express-session';
import { pino, type Logger } from 'pino';
import { OperatorError, type Config } from '../config.ts';
import { openDatabase, type Database } from '../db/client.ts';
import { newSecret } from '../db/ids.ts';
import { SessionStore } from '../db/session-store.ts';
import { Accounts } from './accounts/accounts.ts';
import { Preferences } from './accounts/preferences.ts';
import type { Context } from './context.ts';
import { History } from './history/history.ts';
import { Limits } from './limits.ts';
import { Play } from './play/play.ts';
import { GameStore } from './play/store.ts';

export interface Services extends Omit<Context, 'db'> {
  accounts: Accounts;
  preferences: Preferences;
  play: Play;
  history: History;
  limits: Limits;
  sessions: { store: Store; secret: string };
  /** Rejects unless the database answers. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

async function connect({ database }: Config, log: Logger): Promise<Database> {
  try {
    return await openDatabase(database, log);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const what =
      database.provider === 'sqlite' ? `${database.file} (DATA_DIR, DATABASE_URL)` : 'DATABASE_URL';
    throw new OperatorError(`Cannot use the database at ${what}: ${message || code}.`);
  }
}

/** Made by whichever instance starts first, and shared by all. */
async function storedSessionSecret(db: Database): Promise<string> {
  const key = 'session secret';
  await db.$executeRaw`INSERT INTO "Setting" ("key", "value") VALUES (${key}, ${newSecret()}) ON CONFLICT DO NOTHING`;
  return (await db.setting.findUniqueOrThrow({ where: { key } })).value;
}

export async function openServices(
  config: Config,
  given: Partial<Context> = {},
): Promise<Services> {
  const log = given.log ?? pino({ level: config.logLevel });
  const now = given.now ?? ((): Date => new Date());
  const db = given.db ?? (await connect(config, log));
  const context: Context = { config, db, log, now };

  const store = new GameStore(context);
  const preferences = new Preferences(context);
  return {
    config,
    log,
    now,
    accounts: new Accounts(context),
    preferences,
    play: new Play(context, store),
    history: new History(context),
    limits: new Limits(config.rateLimitScale),
    sessions: {
      store: new SessionStore(db, now),
      secret: config.sessionSecret ?? (await storedSessionSecret(db)),
    },
    ping: async () => void (await db.setting.count()),
    close: () => db.$disconnect(),
  };
}
