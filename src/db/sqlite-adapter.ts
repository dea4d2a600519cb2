import { setTimeout as sleep } from 'node:timers/promises';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { SqlDriverAdapter, SqlDriverAdapterFactory } from '@prisma/driver-adapter-utils';
import { Mutex } from 'async-mutex';
import { transactionStarter } from './sqlite-transactions.ts';

// Prisma's adapter has one connection, and can lose acknowledged writes on it in two ways:
//
// 1. A query made while someone else's transaction is open joins that transaction, succeeds, and
//    vanishes if it rolls back. Here, one mutex gives the connection to one of them at a time.
// 2. After a failed BEGIN it never releases its own lock, and after a failed COMMIT it leaves the
//    transaction open for later writes to fall into. Here, ours take the place of its transactions.

/** The cache is 4 MB and not 16, because the system caches the file too. */
const PRAGMAS = 'PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -4000';

/** How long to wait for another process, such as `parlour delete-user`, to finish writing. */
const BUSY_TIMEOUT_MS = 3000;
const BUSY_PAUSE_MS = 5;

function isBusy(error: unknown): boolean {
  return (error as { cause?: { kind?: string } }).cause?.kind === 'SocketTimeout';
}

/** SQLite's own busy timeout would stop the event loop, and every other request with it. */
async function whileBusy<T>(attempt: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBusy(error) || performance.now() > deadline) throw error;
      await sleep(BUSY_PAUSE_MS);
    }
  }
}

/** Returns the way to give the connection back. */
async function begin(connection: SqlDriverAdapter, mutex: Mutex): Promise<() => void> {
  const release = await mutex.acquire();
  try {
    // IMMEDIATE takes the write lock now, so that only this statement can find the database busy.
    await connection.executeScript('BEGIN IMMEDIATE');
    return release;
  } catch (error) {
    release();
    throw error;
  }
}

export function sqliteAdapter(file: string): SqlDriverAdapterFactory {
  const factory = new PrismaBetterSqlite3({ url: file, timeout: 0 });
  return {
    provider: factory.provider,
    adapterName: factory.adapterName,
    async connect() {
      const connection = await factory.connect();
      const mutex = new Mutex();
      const alone = <T>(work: () => Promise<T>): Promise<T> =>
        whileBusy(() => mutex.runExclusive(work));

      await alone(() => connection.executeScript(PRAGMAS));
      return {
        provider: connection.provider,
        adapterName: connection.adapterName,
        queryRaw: (query) => alone(() => connection.queryRaw(query)),
        executeRaw: (query) => alone(() => connection.executeRaw(query)),
        executeScript: (script) => alone(() => connection.executeScript(script)),
        startTransaction: transactionStarter(connection, () =>
          whileBusy(() => begin(connection, mutex)),
        ),
        dispose: () => alone(() => connection.dispose()),
      };
    },
  };
}
