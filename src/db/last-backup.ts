// The note that `parlour backup` leaves in the database that it has copied.
import type Sqlite from 'better-sqlite3';
import type { Database } from './client.ts';

const KEY = 'last backup';

export interface Backup {
  /** In milliseconds since 1970. */
  at: number;
  file: string;
  bytes: number;
}

export function recordBackup(db: Sqlite.Database, backup: Backup): void {
  const upsert = 'INSERT OR REPLACE INTO "Setting" ("key", "value") VALUES (?, ?)';
  db.prepare(upsert).run(KEY, JSON.stringify(backup));
}

export async function lastBackup(db: Database): Promise<Backup | 'none'> {
  const row = await db.setting.findUnique({ where: { key: KEY } });
  return row ? (JSON.parse(row.value) as Backup) : 'none';
}
