// Between Prisma's values and SQLite's, for the column types that the schema uses.
import {
  ColumnTypeEnum,
  type ArgType,
  type ColumnType,
  type SqlResultSet,
} from '@prisma/driver-adapter-utils';
import type { ColumnDefinition } from 'better-sqlite3';

const DECLARED: Record<string, ColumnType> = {
  TEXT: ColumnTypeEnum.Text,
  INTEGER: ColumnTypeEnum.Int32,
  REAL: ColumnTypeEnum.Double,
  BOOLEAN: ColumnTypeEnum.Boolean,
  DATETIME: ColumnTypeEnum.DateTime,
};

const COMPUTED: Record<string, ColumnType> = {
  string: ColumnTypeEnum.Text,
  bigint: ColumnTypeEnum.Int64,
  number: ColumnTypeEnum.UnknownNumber,
};

const NUMERIC = ['int', 'bigint', 'float', 'decimal'];

export interface Column {
  name: string;
  /** Null for an expression, whose values give its type. */
  type: ColumnType | null;
}

export function columnOf({ name, type }: ColumnDefinition): Column {
  return { name, type: DECLARED[type?.toUpperCase() ?? ''] ?? null };
}

/** Times are compared as text, so each is stored in the one form that every release has used. */
export function toStored(value: unknown, type: ArgType | undefined): unknown {
  if (typeof value === 'boolean') return Number(value);
  if (value instanceof Date) return value.toISOString().replace('Z', '+00:00');
  if (typeof value !== 'string' || !type) return value;
  if (type.scalarType === 'datetime') return toStored(new Date(value), type);
  return NUMERIC.includes(type.scalarType) ? Number(value) : value;
}

export function resultOf(columns: Column[], rows: unknown[][]): SqlResultSet {
  const computed = (place: number): ColumnType =>
    COMPUTED[typeof rows.find((row) => row[place] !== null)?.[place]] ?? ColumnTypeEnum.Int32;
  const columnTypes = columns.map(({ type }, place) => type ?? computed(place));
  for (const row of rows)
    row.forEach((value, place) => {
      if (typeof value === 'bigint') row[place] = Number(value);
    });
  return { columnNames: columns.map(({ name }) => name), columnTypes, rows };
}
