import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import type { Environment } from './values.ts';

/** What only a shell or SQLite itself understands: ~ann, $HOME, %APPDATA%, a quote, :memory:. */
const NOT_A_PATH = /^(~|\$[A-Za-z_{(]|%\w+%|["']|:memory:)|\$\{/;

function pathIn(url: string): string {
  // Prisma's parameters, such as connection_limit, mean nothing to our one connection.
  const [address = ''] = url.split('?');
  const path = address.replace(/^file:(\/\/)?/, '');
  return address.startsWith('file:///') ? unescape(path) : path;
}

/** The file that DATABASE_URL names, or else the one in DATA_DIR. Null if it is no plain path. */
export function sqliteFileFor(url: string | undefined, dataDir: string): string | null {
  const given = url ? pathIn(url) : `${dataDir}/parlour.db`;
  const path = given.replace(/^~(?=[/\\])/, () => homedir());
  return path === '' || NOT_A_PATH.test(path) ? null : resolve(path);
}

/** Release 1.0.0 took each character of these settings as it stood. Finds a database made so. */
export function databaseAtLiteralPath(env: Environment): string | null {
  const url = env.DATABASE_URL?.trim();
  if (url && !url.startsWith('file:')) return null;
  const file = url
    ? url.replace(/^file:(\/\/)?/, '')
    : join(env.DATA_DIR?.trim() || 'data', 'parlour.db');
  return existsSync(file) ? resolve(file) : null;
}
