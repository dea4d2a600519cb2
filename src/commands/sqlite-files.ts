import { closeSync, existsSync, fsyncSync, openSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Config } from '../config.ts';
import { OperatorError } from '../operator-error.ts';
import { libpqUrl } from '../settings/postgres-url.ts';

/** What SQLite adds to a database's name for the files that it keeps beside it. */
export const COMPANIONS = ['-wal', '-shm', '-journal'];

/** The database's file. `instead` is the command for those who run PostgreSQL. */
export function sqliteFile({ database }: Config, instead: string): string {
  if (database.provider === 'sqlite') return database.file;
  throw new OperatorError(
    `This command is for SQLite. With PostgreSQL, run: ${instead} --dbname='${libpqUrl(database.url)}'`,
  );
}

/** Run from the wrong folder, a command would otherwise make a new, empty database. */
export function requireDatabase(file: string): void {
  if (!existsSync(file)) {
    throw new OperatorError(`There is no database at ${file}. Set DATA_DIR or DATABASE_URL.`);
  }
}

export function using<T>(db: Sqlite.Database, work: (db: Sqlite.Database) => T): T {
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** Waits until the file, and its entry in its folder, are on the disk. */
export function flush(file: string): void {
  // Windows cannot open a folder, and needs no such step.
  const paths = process.platform === 'win32' ? [file] : [file, dirname(file)];
  for (const path of paths) {
    const descriptor = openSync(path, path === file ? 'r+' : 'r');
    fsyncSync(descriptor);
    closeSync(descriptor);
  }
}

export function discard(file: string): void {
  for (const suffix of ['', ...COMPANIONS]) rmSync(file + suffix, { force: true });
}

/** Throws unless the file is a whole, undamaged database of Parlour's. */
export function verify(file: string): void {
  using(new Sqlite(file, { fileMustExist: true }), (db) => {
    const table = db.prepare('SELECT 1 FROM sqlite_schema WHERE name = ?');
    if (!['_prisma_migrations', 'User', 'Game', 'Attempt'].every((name) => table.get(name))) {
      throw new Error('it is not a database of Parlour’s');
    }
    const sound = db.pragma('integrity_check', { simple: true }) === 'ok';
    if (!sound || db.prepare('PRAGMA foreign_key_check').get()) throw new Error('it is damaged');
  });
}

export function describeContents(file: string): string {
  return using(new Sqlite(file, { fileMustExist: true }), (db) => {
    const rows = (table: string): number =>
      Number(db.prepare(`SELECT count(*) FROM "${table}"`).pluck().get());
    return `users: ${rows('User')}, games: ${rows('Game')}, moves: ${rows('Attempt')}`;
  });
}
