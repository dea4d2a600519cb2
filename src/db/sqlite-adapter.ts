import { setTimeout as sleep } from 'node:timers/promises';
import type { SqlDriverAdapterFactory } from '@prisma/driver-adapter-utils';
import { Mutex } from 'async-mutex';
import { ADAPTER, openConnection, type Connection } from './sqlite-connection.ts';
import { transactionStarter } from './sqlite-transactions.ts';

// There is one connection. A query made while someone else's transaction is open would join it, succeed,
// and vanish if it rolled back. So one mutex gives the connection to one of them at a time.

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
async function begin(connection: Connection, mutex: Mutex): Promise<() => void> {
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
  return {
    ...ADAPTER,
    async connect() {
      const connection = openConnection(file);
      const mutex = new Mutex();
      const alone = <T>(work: () => Promise<T>): Promise<T> =>
        whileBusy(() => mutex.runExclusive(work));

      await alone(() => connection.executeScript(PRAGMAS));
      return {
        ...ADAPTER,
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
