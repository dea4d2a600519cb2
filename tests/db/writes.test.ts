import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { pino } from 'pino';
import { readConfig } from '../../src/config.ts';
import { openDatabase } from '../../src/db/client.ts';
import { emptyDatabase, postgresUrl } from '../support/database.ts';

// A deferred foreign key is checked by COMMIT itself.
const DEFERRED_KEY =
  'CREATE TABLE child (key TEXT REFERENCES "Setting" DEFERRABLE INITIALLY DEFERRED)';

let database, db, other;

/** A second connection, which sees only what has been committed. */
async function connect({ file, url }) {
  if (file) {
    const connection = new Sqlite(file);
    return {
      run: async (sql) => connection.exec(sql),
      keys: async () => connection.prepare('SELECT key FROM Setting ORDER BY key').pluck().all(),
      lock: async () => connection.exec('BEGIN IMMEDIATE'),
      close: async () => connection.close(),
    };
  }
  const client = await new pg.Client(url).connect();
  return {
    run: (sql) => client.query(sql),
    keys: async () =>
      (await client.query('SELECT key FROM "Setting" ORDER BY key')).rows.map(({ key }) => key),
    lock: () => client.query('BEGIN; LOCK "Setting"'),
    close: () => client.end(),
  };
}

beforeEach(async () => {
  database = await emptyDatabase();
  db = await openDatabase(readConfig(database.settings).database, pino({ level: 'silent' }));
  other = await connect(database);
  await db.$connect();
});

afterEach(async () => {
  await other.close();
  await db.$disconnect();
  await database.remove();
});

const write = async (client, key) => client.setting.create({ data: { key, value: '' } });

test('a write made while another request’s transaction is open survives its rollback', async () => {
  let outside;
  const doomed = db.$transaction(async (tx) => {
    await write(tx, 'inside');
    outside = write(db, 'outside');
    await sleep(50);
    throw new Error('rolled back');
  });
  await expect(doomed).rejects.toThrow('rolled back');
  await outside;
  expect(await other.keys()).toEqual(['outside']);
});

test('writes work again after a transaction fails on another process’s lock', async () => {
  await other.lock();
  const blocked = db.$transaction(async (tx) => {
    if (database.url) await tx.$executeRaw`SET LOCAL lock_timeout = 50`;
    await write(tx, 'blocked');
  });
  await expect(blocked).rejects.toThrow();
  await other.run('ROLLBACK');

  await db.$transaction((tx) => write(tx, 'after'));
  expect(await other.keys()).toEqual(['after']);
});

test('a write waits for a lock that is soon released', async () => {
  await other.lock();
  const waiting = Promise.all([db.$transaction((tx) => write(tx, 'a')), write(db, 'b')]);
  await sleep(50);
  await other.run('ROLLBACK');
  await waiting;
  expect(await other.keys()).toEqual(['a', 'b']);
});

test('a failed COMMIT leaves no transaction open for later writes to vanish into', async () => {
  await other.run(DEFERRED_KEY);
  const failing = db.$transaction(async (tx) => {
    await write(tx, 'lost');
    await tx.$executeRaw`INSERT INTO child VALUES ('no such key')`;
  });
  await expect(failing).rejects.toThrow();

  await write(db, 'plain');
  expect(await other.keys()).toEqual(['plain']);
  await db.$transaction((tx) => write(tx, 'wrapped'));
  expect(await other.keys()).toEqual(['plain', 'wrapped']);
});

describe('among transactions made at the same moment', () => {
  /** Runs `odd` in the midst of 40 others, and checks each of those as it is acknowledged. */
  async function amid(odd) {
    const acknowledged = [];
    const ordinary = async (key) => {
      await db.$transaction((tx) => write(tx, key));
      acknowledged.push({ key, stored: (await other.keys()).includes(key) });
    };
    const outcomes = await Promise.allSettled(
      Array.from({ length: 41 }, (_, n) =>
        n === 5
          ? db.$transaction((tx) => write(tx, 'odd').then(() => odd(tx)))
          : ordinary(String(n).padStart(2, '0')),
      ),
    );
    expect(outcomes[5].status).toBe('rejected');
    expect(acknowledged.filter(({ stored }) => !stored)).toEqual([]);
    expect(await other.keys()).toEqual(acknowledged.map(({ key }) => key).sort());
    return acknowledged.length;
  }

  test.each([
    ['throws', () => Promise.reject(new Error('No'))],
    ['breaks a constraint', (tx) => write(tx, 'odd')],
    ['carries on after a failure', (tx) => write(tx, 'odd').catch(() => write(tx, 'later'))],
  ])('one that %s is undone alone', async (_, odd) => {
    expect(await amid(odd)).toBe(40);
  });

  if (!postgresUrl) {
    test('none is acknowledged that SQLite has rolled back unasked', async () => {
      const odd = (tx) => tx.$executeRaw`INSERT OR ROLLBACK INTO Setting VALUES ('odd', '')`;
      const survivors = await amid(odd);
      expect(survivors).toBeLessThan(40);
      expect(survivors).toBeGreaterThan(0);
    });

    test('none is acknowledged whose shared COMMIT failed', async () => {
      await other.run(DEFERRED_KEY);
      const survivors = await amid(
        (tx) => tx.$executeRaw`INSERT INTO child VALUES ('no such key')`,
      );
      expect(survivors).toBeLessThan(40);
      expect(survivors).toBeGreaterThan(0);
    });
  }
});

test('a commit waits for the disk', async () => {
  const [row] = await db.$queryRawUnsafe(
    database.file ? 'PRAGMA synchronous' : 'SHOW synchronous_commit',
  );
  expect(String(Object.values(row)[0])).toBe(database.file ? '2' : 'on');
});
