import Sqlite from 'better-sqlite3';
import { migratePostgres, migrateSqlite } from '../../src/db/migrate.ts';
import { emptyDatabase, runOnPostgres } from '../support/database.ts';

let database;
beforeEach(async () => (database = await emptyDatabase()));
afterEach(() => database.remove());

const migrate = async (...migrations) =>
  database.file
    ? migrateSqlite(database.file, migrations)
    : migratePostgres(database.url, migrations);

async function ids(table) {
  const sql = `SELECT id FROM ${table}`;
  if (database.url) return (await runOnPostgres(database.url, sql)).rows.map(({ id }) => id);
  const connection = new Sqlite(database.file);
  const found = connection.prepare(sql).pluck().all();
  connection.close();
  return found;
}

const first = {
  name: '1_first',
  sql: `CREATE TABLE parent (id INT PRIMARY KEY);
    CREATE TABLE child (id INT REFERENCES parent ON DELETE CASCADE);
    INSERT INTO parent VALUES (1); INSERT INTO child VALUES (1);`,
};
const second = { name: '2_second', sql: 'INSERT INTO parent VALUES (2)' };

test('each migration is applied once, however many starts there are', async () => {
  await Promise.all([migrate(first), migrate(first)]);
  await migrate(first, second);
  await migrate(first, second);
  expect(await ids('parent')).toEqual([1, 2]);
});

test('a failed migration changes nothing', async () => {
  await migrate(first);
  await expect(migrate(first, second, { name: '3_bad', sql: 'NOT SQL' })).rejects.toMatchObject({
    message: expect.stringMatching(/syntax/),
  });
  expect(await ids('parent')).toEqual([1]);
});

test('a database from a newer release, or an edited migration, is refused', async () => {
  await migrate(first, second);
  await expect(migrate(first)).rejects.toThrow(/newer Parlour/);
  await expect(migrate(first, { ...second, sql: 'SELECT 1' })).rejects.toThrow(/has been edited/);
});

test('rebuilding a table, as Prisma does on SQLite, keeps its children', async () => {
  const sql = `CREATE TABLE new_parent (id INT PRIMARY KEY); INSERT INTO new_parent SELECT id FROM parent;
    DROP TABLE parent ${database.url ? 'CASCADE' : ''}; ALTER TABLE new_parent RENAME TO parent;`;
  await migrate(first, { name: '2_rebuild', sql });
  expect(await ids('child')).toEqual([1]);
});
