import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Config } from '../config.ts';
import { recordBackup } from '../db/last-backup.ts';
import { OperatorError } from '../operator-error.ts';
import {
  describeContents,
  discard,
  flush,
  requireDatabase,
  sqliteFile,
  using,
  verify,
} from './sqlite-files.ts';

const PG_DUMP = 'pg_dump --format=custom --file=FILE';

/** For the health page. The backup is whole by now, so a full or locked database is no reason to fail. */
function record(source: string, file: string, at: number): void {
  try {
    const made = { at, file, bytes: statSync(file).size };
    using(new Sqlite(source, { timeout: 10_000 }), (db) => recordBackup(db, made));
  } catch (error) {
    console.error(
      `parlour: The backup is good, but the health page will not show it: ${(error as Error).message}.`,
    );
  }
}

/** Reads one moment of the database while the server goes on writing. */
export function backup(config: Config, name: string): void {
  const source = sqliteFile(config, PG_DUMP);
  requireDatabase(source);
  const target = resolve(name);
  if (!existsSync(dirname(target))) {
    throw new OperatorError(`There is no folder ${dirname(target)}. Make it first.`);
  }
  const refuseToOverwrite = (): void => {
    if (existsSync(target)) throw new OperatorError(`${target} exists. Choose another name.`);
  };
  refuseToOverwrite();

  // The backup gets its real name only once it is whole.
  const draft = `${target}.${randomUUID()}.partial`;
  const began = Date.now();
  try {
    // It holds password hashes and the secrets of unfinished games.
    writeFileSync(draft, '', { mode: 0o600 });
    // SQLite's backup API starts again after each write, so it might never end on a busy server.
    using(new Sqlite(source, { timeout: 10_000 }), (db) => db.prepare('VACUUM INTO ?').run(draft));
    verify(draft);
    flush(draft);
    refuseToOverwrite();
    renameSync(draft, target);
    flush(target);
  } catch (error) {
    if (existsSync(draft)) discard(draft);
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`No backup of ${source} was made: ${(error as Error).message}.`);
  }
  record(source, target, began);
  console.log(`Backed up to ${target} (${describeContents(target)}).`);
}
