import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Logger } from 'pino';
import { OperatorError } from '../operator-error.ts';
import type { Prisma, PrismaClient } from './generated/sqlite/client.ts';
import { migratePostgres, migrateSqlite } from './migrate.ts';
import type { DatabaseLocation } from './provider.ts';

// Both clients come from one schema, so SQLite's types stand for either.
export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;
export type { Prisma };
export type {
  Assignment as AssignmentRow,
  Attempt as AttemptRow,
  Challenge as ChallengeRow,
  Club as ClubRow,
  CoachResult as CoachResultRow,
  Drill as DrillRow,
  Game as GameRow,
  Invitation as InvitationRow,
  Mistake as MistakeRow,
  Prefs as PrefsRow,
  Puzzle as PuzzleRow,
  Rating as RatingRow,
  Room as RoomRow,
  RoomPlayer as RoomPlayerRow,
  Seat as SeatRow,
  Session as SessionRow,
  Standing as StandingRow,
  Table as TableRow,
  Tally as TallyRow,
  User as UserRow,
  WordList as WordListRow,
} from './generated/sqlite/client.ts';

const options = {
  transactionOptions: { maxWait: 10_000, timeout: 30_000 },
  // Any other format captures a stack trace for every query, in case it fails.
  errorFormat: 'minimal',
} as const;

async function openSqlite(file: string): Promise<Database> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  migrateSqlite(file);
  const { PrismaClient } = await import('./generated/sqlite/client.ts');
  const { sqliteAdapter } = await import('./sqlite-adapter.ts');
  return new PrismaClient({ adapter: sqliteAdapter(file), ...options });
}

/** Each database's driver is loaded only if it is used, to save memory. */
async function openPostgres(url: string, size: number | undefined, log: Logger): Promise<Database> {
  const schema = await migratePostgres(url);
  const { PrismaClient } = await import('./generated/postgresql/client.ts');
  const { PrismaPg } = await import('@prisma/adapter-pg');
  const { withSearchPath } = await import('./postgres-adapter.ts');
  const { postgresPool } = await import('./postgres-pool.ts');
  const dropped = ({ message }: Error): void =>
    log.warn({ reason: message }, 'Lost a database connection');
  const plain = new PrismaPg(postgresPool(url, options.transactionOptions.timeout, size), {
    schema: schema.name,
    disposeExternalPool: true,
    onPoolError: dropped,
    onConnectionError: dropped,
  });
  if (schema.name !== schema.wanted) {
    log.warn(`Parlour’s data is in the schema public, so that is used and ${schema.wanted} is not`);
  }
  const adapter = schema.isDefault ? plain : withSearchPath(plain, schema.name);
  return new PrismaClient({ adapter, ...options }) as unknown as Database;
}

/** Creates or migrates the database, and connects to it. */
export function openDatabase(location: DatabaseLocation, log: Logger): Promise<Database> {
  return location.provider === 'sqlite'
    ? openSqlite(location.file)
    : openPostgres(location.url, location.pool, log);
}

/** As `openDatabase`, but a failure is one line for the operator. */
export async function connect(location: DatabaseLocation, log: Logger): Promise<Database> {
  try {
    return await openDatabase(location, log);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const what =
      location.provider === 'sqlite' ? `${location.file} (DATA_DIR, DATABASE_URL)` : 'DATABASE_URL';
    throw new OperatorError(`Cannot use the database at ${what}: ${message || code}.`);
  }
}
