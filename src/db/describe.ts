import pg from 'pg';
import type { Database } from './client.ts';
import type { DatabaseLocation } from './provider.ts';

async function placeOf(db: Database, location: DatabaseLocation): Promise<string> {
  if (location.provider === 'sqlite') return `SQLite at ${location.file}`;
  // It never connects. It only works out the host, from the URL and from variables such as PGHOST.
  const { host, port } = new pg.Client(location.url);
  const [session] = await db.$queryRaw<{ database: string; schema: string }[]>`
    SELECT current_database()::text AS database, current_schema()::text AS schema`;
  return `PostgreSQL at ${host}:${port}, database ${session?.database}, schema ${session?.schema}`;
}

/** Which database is in use, with no password, and whether anyone has played on it. */
export async function describeDatabase(db: Database, location: DatabaseLocation): Promise<string> {
  const someone = await db.user.findFirst({ select: { id: true } });
  const empty =
    location.provider === 'sqlite'
      ? 'no players yet'
      : 'no players yet, and none are copied from SQLite';
  return (await placeOf(db, location)) + (someone ? '' : ` (${empty})`);
}
