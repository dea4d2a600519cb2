// SQLite's driver is a binary for one major version of Node, which an install script fetches.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';

const require = createRequire(import.meta.url);

/** @returns {boolean} false if the install script never ran, or ran under another Node */
function sqliteDriverLoads() {
  const Sqlite = require('better-sqlite3');
  try {
    new Sqlite(':memory:').close();
    return true;
  } catch {
    return false;
  }
}

/** @returns {boolean} */
function usesPostgres() {
  const file = existsSync('.env') ? require('dotenv').parse(readFileSync('.env')) : {};
  return /^postgres/.test({ ...file, ...process.env }.DATABASE_URL);
}

/** Exits with the command that mends it. An installed package may not be ours to write to. */
export function checkSqliteDriver() {
  if (sqliteDriverLoads() || usesPostgres()) return;
  const folder = dirname(require.resolve('better-sqlite3/package.json'));
  console.error(
    `parlour: SQLite's driver is not built for Node ${process.versions.node}. ` +
      `As the user who installed Parlour, run: npm run install --prefix "${folder}"`,
  );
  process.exit(1);
}
