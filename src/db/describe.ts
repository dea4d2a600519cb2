import { stat, statfs } from 'node:fs/promises';
import type { Database } from './client.ts';
import type { DatabaseLocation } from './provider.ts';

/** Which database is in use, with no password. */
export async function placeOf(db: Database, location: DatabaseLocation): Promise<string> {
  if (location.provider === 'sqlite') return `SQLite at ${location.file}`;
  const { Client } = await import('pg');
  // It never connects. It only works out the host, from the URL and from variables such as PGHOST.
  const { host, port } = new Client(location.url);
  const [session] = await db.$queryRaw<{ database: string; schema: string }[]>`
    SELECT current_database()::text AS database, current_schema()::text AS schema`;
  return `PostgreSQL at ${host}:${port}, database ${session?.database}, schema ${session?.schema}`;
}

/** What it takes on its disk. For SQLite that includes the write-ahead log. */
export async function databaseBytes(db: Database, location: DatabaseLocation): Promise<number> {
  if (location.provider === 'sqlite') {
    const log = await stat(`${location.file}-wal`).catch(() => null);
    return (await stat(location.file)).size + (log?.size ?? 0);
  }
  const [row] = await db.$queryRaw<{ bytes: bigint }[]>`
    SELECT pg_database_size(current_database()) AS bytes`;
  return Number(row?.bytes);
}

/** Leaves out the space that is kept for root. */
export async function freeBytesBeside(file: string): Promise<number> {
  const { bavail, bsize } = await statfs(file);
  return bavail * bsize;
}

/** Its place, and whether anyone has played on it. */
export async function describeDatabase(db: Database, location: DatabaseLocation): Promise<string> {
  const someone = await db.user.findFirst({ select: { id: true } });
  const empty =
    location.provider === 'sqlite'
      ? 'no players yet'
      : 'no players yet, and none are copied from SQLite';
  return (await placeOf(db, location)) + (someone ? '' : ` (${empty})`);
}
