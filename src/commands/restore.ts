import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  chownSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Config } from '../config.ts';
import { migrateSqlite } from '../db/migrate.ts';
import { OperatorError } from '../operator-error.ts';
import {
  COMPANIONS,
  describeContents,
  discard,
  flush,
  sqliteFile,
  using,
  verify,
} from './sqlite-files.ts';

const PG_RESTORE = 'pg_restore --clean --if-exists --no-owner --single-transaction FILE';

/** Makes a checked, migrated copy beside the database. The backup itself is only read. */
function prepare(source: string, draft: string, file: string): void {
  // A copy of a data folder has its latest moves in the write-ahead log.
  for (const suffix of ['', '-wal'].filter((suffix) => existsSync(source + suffix))) {
    copyFileSync(source + suffix, draft + suffix);
    chmodSync(draft + suffix, 0o600);
  }
  verify(draft);
  migrateSqlite(draft);
  if (process.getuid?.() === 0) {
    // Restored with sudo, the file must still belong to the user that serves.
    const { uid, gid } = statSync(existsSync(file) ? file : dirname(file));
    chownSync(draft, uid, gid);
  }
  flush(draft);
}

/** In WAL mode every connection holds a shared lock until it closes, however idle it is. */
function refuseIfOpen(file: string): void {
  try {
    using(new Sqlite(file, { timeout: 0 }), (db) => {
      db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT');
    });
  } catch (error) {
    const code = error instanceof Sqlite.SqliteError ? error.code : '';
    if (code.startsWith('SQLITE_BUSY')) {
      throw new OperatorError(`${file} is in use. Stop Parlour, then restore.`);
    }
    // Damage is the usual reason to restore.
    if (!/^SQLITE_(CORRUPT|NOTADB)/.test(code)) throw error;
  }
}

/** Left in place, the old database's log would be played into the restored one. */
function setAside(file: string): string | null {
  const aside = `${file}.before-restore-${new Date().toISOString().replace(/\D/g, '')}`;
  for (const suffix of ['', ...COMPANIONS]) {
    if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix);
  }
  rmSync(`${aside}-shm`, { force: true });
  return existsSync(aside) ? aside : null;
}

export function restore(config: Config, name: string): void {
  const file = sqliteFile(config, PG_RESTORE);
  const source = resolve(name);
  if (!existsSync(source) || !statSync(source).isFile()) {
    throw new OperatorError(`There is no file at ${source}.`);
  }
  if (existsSync(file) && realpathSync(file) === realpathSync(source)) {
    throw new OperatorError(`${source} is the database itself. Name a backup.`);
  }

  const draft = `${file}.${randomUUID()}.partial`;
  let contents: string;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    prepare(source, draft, file);
    contents = describeContents(draft);
    if (existsSync(file)) refuseIfOpen(file);
  } catch (error) {
    if (existsSync(draft)) discard(draft);
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `Cannot restore ${source}: ${(error as Error).message}. Nothing was changed.`,
    );
  }

  const aside = setAside(file);
  renameSync(draft, file);
  flush(file);
  console.log(`Restored ${file} (${contents}).`);
  if (aside) console.log(`The database that was there is now ${aside}.`);
}
