import { ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import { openConnection } from '../../src/db/sqlite-connection.ts';

let connection;
const ask = (sql, args = [], argTypes = []) => connection.queryRaw({ sql, args, argTypes });

beforeEach(async () => {
  connection = openConnection(':memory:');
  await connection.executeScript('CREATE TABLE t (at DATETIME UNIQUE, done BOOLEAN)');
});
afterEach(() => connection.dispose());

test('a time is stored as every release has stored it, whether it comes as a date or as text', async () => {
  const insert = 'INSERT INTO t VALUES (?, ?)';
  await ask(insert, [new Date(Date.UTC(2030, 0, 2)), true]);
  await ask(insert, ['2030-01-03T00:00:00.000Z', false], [{ scalarType: 'datetime' }]);
  expect((await ask('SELECT * FROM t')).rows).toEqual([
    ['2030-01-02T00:00:00.000+00:00', 1],
    ['2030-01-03T00:00:00.000+00:00', 0],
  ]);
});

test('an expression takes its type from its value', async () => {
  const { Int64, UnknownNumber, Text } = ColumnTypeEnum;
  expect(await ask(`SELECT 3, 3.0, 'three'`)).toMatchObject({
    columnTypes: [Int64, UnknownNumber, Text],
    rows: [[3, 3, 'three']],
  });
});

test('a kept statement names the columns that a migration has added', async () => {
  const select = 'SELECT t.*, 1 AS last FROM t';
  await ask('INSERT INTO t VALUES (NULL, 1)');
  await ask(select);
  await connection.executeScript('ALTER TABLE t ADD COLUMN note TEXT');
  expect((await ask(select)).columnNames).toEqual(['at', 'done', 'note', 'last']);
});

test('a kept statement works again after it has failed', async () => {
  const insert = (at) => ask('INSERT INTO t VALUES (?, 0) RETURNING at', [at]);
  await insert('a');
  await expect(insert('a')).rejects.toMatchObject({ cause: { kind: 'UniqueConstraintViolation' } });
  expect((await insert('b')).rows).toEqual([['b']]);
});
