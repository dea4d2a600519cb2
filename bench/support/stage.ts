import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { startPostgres } from '../../scripts/postgres.ts';
import { readConfig } from '../../src/config.ts';
import { openDatabase, type Database } from '../../src/db/client.ts';
import type { Provider } from '../../src/db/provider.ts';

export interface Stage {
  provider: Provider;
  /** For `startServer`. The limits stay on, scaled so that a benchmark does not reach them. */
  settings: Record<string, string>;
  db: Database;
}

/** Lends a new, migrated database, and throws it away afterwards. */
export async function onStage<T>(
  provider: Provider,
  work: (stage: Stage) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  const postgres = provider === 'postgresql' ? await startPostgres() : null;
  const settings = {
    DATA_DIR: folder,
    DATABASE_URL: postgres?.url ?? '',
    RATE_LIMIT_SCALE: '10000',
  };
  const db = await openDatabase(readConfig(settings).database, pino({ level: 'silent' }));
  try {
    return await work({ provider, settings, db });
  } finally {
    await db.$disconnect();
    await postgres?.remove();
    rmSync(folder, { recursive: true });
  }
}

/** SQL for a table `series` whose column `n` counts upwards. */
export function series(count: number, from = 0): string {
  return `WITH RECURSIVE series(n) AS (SELECT ${from} UNION ALL SELECT n + 1 FROM series WHERE n < ${from + count - 1})`;
}

/** SQL for the time so many seconds ago, as Prisma stores it. */
export function secondsAgo(provider: Provider, seconds: string): string {
  return provider === 'sqlite'
    ? `strftime('%Y-%m-%dT%H:%M:%f+00:00', 'now', '-' || (${seconds}) || ' seconds')`
    : `(now() AT TIME ZONE 'UTC' - (${seconds}) * interval '1 second')`;
}
