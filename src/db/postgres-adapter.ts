import type {
  IsolationLevel,
  SqlDriverAdapter,
  SqlDriverAdapterFactory,
  SqlQuery,
  Transaction,
} from '@prisma/driver-adapter-utils';
import { setSearchPath } from './postgres-schema.ts';

const statement = (sql: string): SqlQuery => ({ sql, args: [], argTypes: [] });

/** The adapter's own commit() and rollback() only hand the connection back. */
async function abandon(tx: Transaction): Promise<void> {
  // This fails if the connection is lost, and the caller already has that error.
  await tx.executeRaw(statement('ROLLBACK')).catch(() => null);
  await tx.rollback();
}

function inSchema(adapter: SqlDriverAdapter, schema: string): SqlDriverAdapter {
  async function startTransaction(level?: IsolationLevel): Promise<Transaction> {
    const tx = await adapter.startTransaction(level);
    try {
      await tx.executeRaw(statement(setSearchPath(schema)));
      return tx;
    } catch (error) {
      await abandon(tx);
      throw error;
    }
  }

  async function alone<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    const tx = await startTransaction();
    let result: T;
    try {
      result = await work(tx);
      await tx.executeRaw(statement('COMMIT'));
    } catch (error) {
      await abandon(tx);
      throw error;
    }
    await tx.commit();
    return result;
  }

  return {
    provider: adapter.provider,
    adapterName: adapter.adapterName,
    startTransaction,
    queryRaw: (query) => alone((tx) => tx.queryRaw(query)),
    executeRaw: (query) => alone((tx) => tx.executeRaw(query)),
    executeScript: async (script) => void (await alone((tx) => tx.executeRaw(statement(script)))),
    getConnectionInfo: () => ({
      supportsRelationJoins: true,
      ...adapter.getConnectionInfo?.(),
    }),
    dispose: () => adapter.dispose(),
  };
}

/**
 * Prisma names the schema in its own queries, but raw SQL follows the search path. PgBouncer keeps
 * a search path no longer than a transaction, so each statement is given one that sets it.
 */
export function withSearchPath(
  factory: SqlDriverAdapterFactory,
  schema: string,
): SqlDriverAdapterFactory {
  return {
    provider: factory.provider,
    adapterName: factory.adapterName,
    connect: async () => inSchema(await factory.connect(), schema),
  };
}
