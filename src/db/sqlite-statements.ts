import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import type Sqlite from 'better-sqlite3';
import { LRUCache } from 'lru-cache';

const STATEMENTS_KEPT = 200;

/**
 * Prisma's adapter compiles every statement afresh, which is about a tenth of the cost of a move.
 * This gives it compiled ones instead. It stands in for the few calls that the adapter makes on
 * its connection, so it is tied to the adapter's version; any test that uses SQLite checks it.
 */
export function reuseStatements(adapter: SqlDriverAdapter): void {
  const connection = (adapter as unknown as { client: Sqlite.Database }).client;
  const prepare = connection.prepare.bind(connection);
  const compiled = new LRUCache<
    string,
    { statement: Sqlite.Statement; columns: Sqlite.ColumnDefinition[] }
  >({
    max: STATEMENTS_KEPT,
    memoMethod(sql) {
      const statement = prepare(sql);
      return { statement, columns: statement.reader ? statement.raw().columns() : [] };
    },
  });

  // The real `bind` is for good, so the arguments are kept beside the statement.
  const bind = (sql: string, args: unknown[]): object => {
    const { statement, columns } = compiled.memo(sql);
    return {
      reader: statement.reader,
      columns: () => columns,
      run: () => statement.run(args),
      raw: () => ({ all: () => statement.all(args) }),
    };
  };
  Object.assign(connection, {
    prepare: (sql: string) => ({ bind: (args: unknown[]) => bind(sql, args) }),
  });
}
