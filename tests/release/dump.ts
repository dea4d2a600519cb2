import { execFileSync } from 'node:child_process';
import Sqlite from 'better-sqlite3';
import { postgresProgram } from '../../scripts/postgres.ts';
import { runOnPostgres } from '../support/database.ts';

function dumpSqlite(file) {
  const db = new Sqlite(file, { readonly: true });
  const objects = db.prepare('SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL').all();
  const statements = objects.flatMap(({ type, name, sql }) => {
    if (type !== 'table') return [sql];
    const values = db.pragma(`table_info("${name}")`).map((column) => `quote("${column.name}")`);
    const rows = db
      .prepare(`SELECT ${values.join(` || ',' || `)} FROM "${name}"`)
      .pluck()
      .all();
    return [sql, ...rows.map((row) => `INSERT INTO "${name}" VALUES (${row})`)];
  });
  db.close();
  return ['PRAGMA foreign_keys = OFF', 'BEGIN', ...statements, 'COMMIT;\n'].join(';\n');
}

/** A database as plain SQL. */
export function dump({ file, url }) {
  if (file) return dumpSqlite(file);
  const options = ['--no-owner', '--no-privileges', '--inserts', url];
  const sql = execFileSync(postgresProgram('pg_dump'), options, {
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  // Comments, and commands that only psql understands.
  return sql.replace(/^(--.*|\\.*|)\n/gm, '');
}

export async function restore({ file, url }, sql) {
  if (file) new Sqlite(file).exec(sql).close();
  else await runOnPostgres(url, sql);
}
