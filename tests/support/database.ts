import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** `npm run test:postgres` sets this, and the same tests then run on PostgreSQL. */
export const postgresUrl = process.env.TEST_POSTGRES_URL;

export async function runOnPostgres(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return await client.query(sql);
  } finally {
    await client.end();
  }
}

/** An empty database, with the settings that point Parlour at it. */
export async function emptyDatabase(server = postgresUrl) {
  if (!server) {
    const folder = mkdtempSync(join(tmpdir(), 'parlour-test-'));
    return {
      file: join(folder, 'parlour.db'),
      settings: { DATA_DIR: folder },
      remove: () => rmSync(folder, { recursive: true }),
    };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await runOnPostgres(server, `CREATE DATABASE ${name}`);
  const url = new URL(`/${name}`, server).href;
  return {
    url,
    settings: { DATABASE_URL: url },
    remove: () => runOnPostgres(server, `DROP DATABASE ${name} WITH (FORCE)`),
  };
}
