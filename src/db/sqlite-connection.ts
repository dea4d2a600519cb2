// Runs Prisma's statements on better-sqlite3. Prisma's own adapter compiles each afresh, which was
// an eighth of a move's cost. This one keeps them.
import {
  DriverAdapterError,
  type Error as Failure,
  type SqlDriverAdapter,
  type SqlQuery,
} from '@prisma/driver-adapter-utils';
import Sqlite from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { columnOf, resultOf, toStored, type Column } from './sqlite-values.ts';

const STATEMENTS_KEPT = 300;

export const ADAPTER = { provider: 'sqlite', adapterName: 'parlour-sqlite' } as const;

/** It has no transactions of its own. */
export type Connection = Omit<SqlDriverAdapter, 'startTransaction'>;

interface Compiled {
  statement: Sqlite.Statement;
  /** None, unless it gives rows. */
  columns: Column[];
}

/** From these, Prisma makes the codes that `errors.ts` reads. */
function failureOf({ code, message }: InstanceType<Sqlite.SqliteError>): Failure {
  const original = { originalCode: code, originalMessage: message };
  if (/^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)/.test(code))
    return { ...original, kind: 'UniqueConstraintViolation' };
  // ON DELETE RESTRICT is reported as a trigger.
  if (/^SQLITE_CONSTRAINT_(FOREIGNKEY|TRIGGER)/.test(code))
    return { ...original, kind: 'ForeignKeyConstraintViolation' };
  if (message.startsWith('no such table')) return { ...original, kind: 'TableDoesNotExist' };
  if (code.startsWith('SQLITE_BUSY')) return { ...original, kind: 'SocketTimeout' };
  return { ...original, kind: 'sqlite', extendedCode: 1, message };
}

function attempt<T>(work: () => T): Promise<T> {
  try {
    return Promise.resolve(work());
  } catch (error) {
    const known = error instanceof Sqlite.SqliteError;
    return Promise.reject(known ? new DriverAdapterError(failureOf(error)) : (error as Error));
  }
}

function compile(db: Sqlite.Database, sql: string): Compiled {
  const statement = db.prepare(sql);
  if (!statement.reader) return { statement, columns: [] };
  const columns = statement.columns().map(columnOf);
  // Only as a BigInt can an expression's 3 be told from its 3.0.
  statement.raw().safeIntegers(columns.some(({ type }) => type === null));
  return { statement, columns };
}

const valuesOf = ({ args, argTypes }: SqlQuery): unknown[] =>
  args.map((arg, place) => toStored(arg, argTypes[place]));

export function openConnection(file: string): Connection {
  const db = new Sqlite(file, { timeout: 0 });
  const kept = new LRUCache<string, Compiled>({
    max: STATEMENTS_KEPT,
    memoMethod: (sql) => compile(db, sql),
  });
  return {
    ...ADAPTER,
    executeScript: (script) => attempt(() => void db.exec(script)),
    executeRaw: (query) =>
      attempt(() => kept.memo(query.sql).statement.run(valuesOf(query)).changes),
    queryRaw: (query) =>
      attempt(() => {
        const compiled = kept.memo(query.sql);
        const { statement } = compiled;
        if (!statement.reader) {
          statement.run(valuesOf(query));
          return resultOf([], []);
        }
        const rows = statement.all(valuesOf(query)) as unknown[][];
        // A later release's command has migrated the database, and `*` now gives more.
        if (rows[0] && rows[0].length !== compiled.columns.length)
          compiled.columns = statement.columns().map(columnOf);
        return resultOf(compiled.columns, rows);
      }),
    dispose: () => attempt(() => void db.close()),
  };
}
