import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import type pg from 'pg';
import { packagePath } from '../paths.ts';
import type { Schema } from './postgres-schema.ts';
import type { Provider } from './provider.ts';

// Prisma writes the migrations, but applying them with Prisma needs a program that it downloads.
// So they are applied here, and recorded where Prisma's own tools look for them.

export interface Migration {
  name: string;
  sql: string;
}

interface Applied {
  migration_name: string;
  checksum: string;
}

const ledger = (time: string): string => `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" VARCHAR(36) PRIMARY KEY NOT NULL,
  "checksum" VARCHAR(64) NOT NULL,
  "finished_at" ${time},
  "migration_name" VARCHAR(255) NOT NULL,
  "logs" TEXT,
  "rolled_back_at" ${time},
  "started_at" ${time} NOT NULL DEFAULT CURRENT_TIMESTAMP,
  "applied_steps_count" INTEGER NOT NULL DEFAULT 0
)`;
const READ_LEDGER = 'SELECT migration_name, checksum FROM "_prisma_migrations"';
const record = (placeholders: string): string => `INSERT INTO "_prisma_migrations"
  (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES (${placeholders}, CURRENT_TIMESTAMP, 1)`;

/** Any fixed number serves, so long as every instance takes the same one. */
const POSTGRES_LOCK = 72_707_369;

function migrationsFor(provider: Provider): Migration[] {
  const folder = packagePath(`prisma/migrations/${provider}`);
  return readdirSync(folder)
    .filter((name) => /^\d/.test(name))
    .sort()
    .map((name) => ({ name, sql: readFileSync(`${folder}/${name}/migration.sql`, 'utf8') }));
}

function checksum(sql: string): string {
  return createHash('sha256').update(sql.replaceAll('\r\n', '\n')).digest('hex');
}

function pending(migrations: Migration[], applied: Applied[]): Migration[] {
  for (const { migration_name: name, checksum: recorded } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) throw new Error(`a newer Parlour has migrated it (${name}); run that version`);
    if (checksum(known.sql) !== recorded) throw new Error(`migration ${name} has been edited`);
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.migration_name === name));
}

/** Applies every pending migration, or none. */
export function migrateSqlite(file: string, migrations = migrationsFor('sqlite')): void {
  const db = new Sqlite(file, { timeout: 60_000 });
  try {
    useWriteAheadLog(db);
    // SQLite ignores this inside a transaction, and rebuilding a table would delete its children.
    db.pragma('foreign_keys = OFF');
    db.transaction(() => {
      db.exec(ledger('DATETIME'));
      const due = pending(migrations, db.prepare<[], Applied>(READ_LEDGER).all());
      for (const { name, sql } of due) {
        db.exec(sql);
        db.prepare(record('?, ?, ?')).run(randomUUID(), checksum(sql), name);
      }
      if (due.length > 0 && db.prepare('PRAGMA foreign_key_check').get()) {
        throw new Error('a migration broke a foreign key');
      }
    }).immediate();
  } finally {
    db.close();
  }
}

/** When two processes switch a new file at once, SQLite fails one of them without waiting. */
function useWriteAheadLog(db: Sqlite.Database): void {
  for (let tries = 1; ; tries++) {
    try {
      db.pragma('journal_mode = WAL');
      db.pragma('synchronous = FULL');
      return;
    } catch (error) {
      const busy = error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY';
      if (!busy || tries === 5) throw error;
    }
  }
}

async function applyPending(client: pg.Client, migrations: Migration[]): Promise<void> {
  // IF NOT EXISTS would still demand the right to create tables, with nothing to migrate.
  const found = await client.query(`SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL`);
  if (found.rowCount === 0) await client.query(ledger('TIMESTAMPTZ'));
  const { rows } = await client.query<Applied>(READ_LEDGER);
  for (const { name, sql } of pending(migrations, rows)) {
    await client.query(sql);
    await client.query(record('$1, $2, $3'), [randomUUID(), checksum(sql), name]);
  }
}

/** Applies every pending migration, or none. Returns the schema that has the tables. */
export async function migratePostgres(
  url: string,
  migrations = migrationsFor('postgresql'),
): Promise<Schema> {
  const { Client } = await import('pg');
  const { chooseSchema, enterSchema, explainRefusal } = await import('./postgres-schema.ts');
  const client = new Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // A lost connection also fails the query in hand. Unheard, this event would end the process.
  client.on('error', () => {});
  await client.connect();
  try {
    // A lock that ends with its transaction also works through PgBouncer.
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${POSTGRES_LOCK})`);
    const schema = await chooseSchema(client, new URL(url).searchParams.get('schema'));
    try {
      await enterSchema(client, schema);
      await applyPending(client, migrations);
    } catch (error) {
      throw explainRefusal(error, schema);
    }
    await client.query('COMMIT');
    return schema;
  } finally {
    await client.end();
  }
}
