import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, chownSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { postgresProgram, startPostgres } from '../../scripts/postgres.ts';
import { startServer } from '../../scripts/server-process.ts';
import { readConfig } from '../../src/config.ts';
import { connect } from '../../src/db/client.ts';
import { migratePostgres } from '../../src/db/migrate.ts';
import { libpqUrl } from '../../src/settings/postgres-url.ts';
import { PASSWORD } from '../support/client.ts';
import { emptyDatabase, postgresUrl, runOnPostgres } from '../support/database.ts';
import { startPgBouncer } from '../support/pgbouncer.ts';
import { Site } from '../support/site.ts';
import { sitDown } from '../support/tables.ts';

const onPostgres = postgresUrl ? describe : describe.skip;

let cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
  cleanUps = [];
});

async function open(DATABASE_URL, settings) {
  const { database } = readConfig({ DATABASE_URL, ...settings });
  const db = await connect(database, pino({ level: 'silent' }));
  cleanUps.push(() => db.$disconnect());
  return db;
}

async function siteOn(DATABASE_URL, settings) {
  const site = await new Site().open(settings, { settings: { DATABASE_URL } });
  cleanUps.push(() => site.close());
  return site;
}

/** Uses raw SQL and model queries, in and out of transactions, with dates going both ways. */
async function play(site) {
  site.time = Date.UTC(2026, 2, 4, 23, 30);
  const ann = await site.account();
  const game = await site.crack(ann, await ann.start(), 2);
  expect((await ann.get(game)).result).toBe('won');
  expect((await ann.get('/profile')).status).toBe(200);
  expect((await ann.get('/profile/export.json')).text).toContain('2026-03-04T23:30:00');
  return ann;
}

onPostgres('hosting on PostgreSQL', () => {
  let url, name, role, asRole;
  const sql = async (text) => (await runOnPostgres(url, text)).rows;
  const usersIn = async (schema) => (await sql(`SELECT FROM "${schema}"."User"`)).length;
  const tablesIn = async (schema) =>
    (await sql(`SELECT FROM pg_tables WHERE schemaname = '${schema}'`)).length;

  beforeEach(async () => {
    const database = await emptyDatabase();
    ({ url } = database);
    name = new URL(url).pathname.slice(1);
    role = `role_${randomUUID().slice(0, 8)}`;
    asRole = Object.assign(new URL(url), { username: role }).href;
    await sql(`CREATE ROLE ${role} LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC`);
    cleanUps.push(() => runOnPostgres(postgresUrl, `DROP ROLE ${role}`), database.remove);
  });

  test('a role with a schema of its own keeps its data there, beside another role’s site', async () => {
    await play(await siteOn(url));
    await sql(`CREATE SCHEMA AUTHORIZATION ${role}`);
    await play(await siteOn(asRole));
    expect([await usersIn(role), await usersIn('public')]).toEqual([1, 1]);
  });

  test('?schema= is made and used, and another program’s tables are left alone', async () => {
    await sql('CREATE TABLE "User" AS SELECT 1; CREATE TABLE _prisma_migrations AS SELECT 1');
    await play(await siteOn(`${url}?schema=Our%20Games`));
    expect([await usersIn('Our Games'), await tablesIn('public')]).toEqual([1, 2]);
  });

  test('with ?schema=, a failed statement leaves its connection fit for the next', async () => {
    const db = await open(`${url}?schema=games`, { DATABASE_POOL: '1' });
    await expect(db.$queryRaw`SELECT * FROM nowhere`).rejects.toThrow(/nowhere/);
    await db.$executeRaw`INSERT INTO "Setting" VALUES ('a', 'b')`;
    expect(await sql('SELECT key FROM games."Setting"')).toEqual([{ key: 'a' }]);
  });

  test.each([
    ['?schema= names another', () => `${url}?schema=games`],
    [
      'the role’s own schema has empty tables',
      async () => {
        await sql('ALTER TABLE "User" RENAME TO "Hidden"; CREATE SCHEMA AUTHORIZATION parlour');
        await migratePostgres(url);
        await sql('ALTER TABLE "Hidden" RENAME TO "User"');
        return url;
      },
    ],
  ])('data in public still opens, with a warning, when %s', async (_, prepare) => {
    const { email } = await play(await siteOn(url));
    const site = await siteOn(await prepare());
    expect(site.logs).toMatchObject([{ level: 40, msg: expect.stringContaining('public') }]);
    await site.visitor().submit('/login', { email, password: PASSWORD });
    await play(site);
    expect(await usersIn('public')).toBe(2);
  });

  test.each([
    ['directly', false, ''],
    ['through PgBouncer', true, ''],
    ['through PgBouncer, with ?schema=', true, '?schema=games'],
  ])('the server’s DateStyle and TimeZone change no date, %s', async (_, pooled, query) => {
    await sql(`ALTER DATABASE ${name} SET DateStyle = 'SQL, DMY';
      ALTER DATABASE ${name} SET TimeZone = 'Asia/Tokyo'`);
    const bouncer = pooled ? await startPgBouncer(url) : null;
    if (bouncer) cleanUps.push(bouncer.stop);
    const site = await siteOn((bouncer?.url ?? url) + query);
    await Promise.all([play(site), play(site), play(site)]);
    expect(await usersIn(query ? 'games' : 'public')).toBe(3);
    const [{ at }] = await site.db.$queryRaw`SELECT '2026-03-04 23:30Z'::timestamptz AS at`;
    expect(at.toISOString()).toBe('2026-03-04T23:30:00.000Z');
  });

  test.each([
    ['create tables', '', ''],
    ['see the schema', '', 'REVOKE ALL ON SCHEMA public FROM PUBLIC'],
    ['create the schema', '?schema=games', ''],
  ])('a role that may not %s is given a GRANT that works', async (_, query, before) => {
    await sql(before);
    const { message } = await open(asRole + query).catch((error) => error);
    await sql(/`(GRANT .*)`/.exec(message)[1]);
    expect(await (await open(asRole + query)).user.count()).toBe(0);
  });

  test('a role needs no right to create tables when there is nothing to migrate', async () => {
    await migratePostgres(url);
    await expect(open(asRole)).rejects.toThrow(/belong to another role/);
    await sql(`GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO ${role}`);
    await play(await siteOn(asRole));
  });

  test('a socket URL works, and the start names the database but not the password', async () => {
    const [{ unix_socket_directories: folder }] = await sql('SHOW unix_socket_directories');
    const { port } = new URL(url);
    const DATABASE_URL = `postgresql://parlour:hunter2@/${name}?host=${folder}&port=${port}&schema=games`;
    const server = await startServer({ DATABASE_URL });
    await server.stop();
    expect(server.output()).toContain(
      `Database: PostgreSQL at ${folder}:${port}, database ${name}, schema games (no players yet, and none are copied from SQLite)\n`,
    );
    expect(server.output()).not.toContain('hunter2');
  });

  test.each([
    ['by default', '', {}, 6],
    ['with DATABASE_POOL', '?connection_limit=3', { DATABASE_POOL: '2' }, 2],
    ['with Prisma’s connection_limit', '?connection_limit=3', {}, 3],
  ])('the pool keeps to its size %s', async (_, query, settings, size) => {
    const db = await open(url + query, settings);
    await Promise.all(Array.from({ length: 30 }, () => db.$transaction((tx) => tx.user.count())));
    const others = await sql(`SELECT FROM pg_stat_activity WHERE datname = '${name}'
      AND backend_type = 'client backend' AND pid <> pg_backend_pid()`);
    expect(others).toHaveLength(size);
  });

  test('one connection is enough for games, tables, dailies and accounts at once', async () => {
    const site = await siteOn(url, { DATABASE_POOL: '1' });
    const [ann, bob] = await Promise.all([play(site), play(site)]);
    const guest = site.visitor();
    await site.crack(guest, await guest.submit('/daily/mastermind'));
    const [{ game }] = await Promise.all([
      sitDown([ann, bob], 'wheel'),
      guest.submit('/login', { email: ann.email, password: PASSWORD }),
      site.sweep(),
    ]);
    await bob.submit(`${game}/resign`);
    expect(await site.core.removal.remove(await site.idOf(ann))).toBe(true);
  });
});

onPostgres('TLS to PostgreSQL', () => {
  let server, certificate;
  beforeAll(async () => {
    server = await startPostgres();
    const [{ data_directory: folder }] = (await runOnPostgres(server.url, 'SHOW data_directory'))
      .rows;
    const key = join(folder, 'server.key');
    certificate = join(folder, 'server.crt');
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1
      -subj /CN=localhost -addext subjectAltName=DNS:localhost`.split(/\s+/);
    execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'pipe' });
    const { uid, gid } = statSync(folder);
    chownSync(key, uid, gid);
    chmodSync(key, 0o600);
    await runOnPostgres(server.url, 'ALTER SYSTEM SET ssl = on');
    await server.stop();
    await server.start();
  });
  afterAll(() => server.remove());

  const urlWith = (query) =>
    server.url.replace('127.0.0.1', 'localhost') + query.replace('FILE', certificate);
  const dump = (url, env) =>
    spawnSync(postgresProgram('pg_dump'), ['--schema-only', url], {
      env: { PATH: process.env.PATH, ...env },
      encoding: 'utf8',
    });
  const isEncrypted = async (db) =>
    (await db.$queryRaw`SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()`)[0].ssl;

  test('pg_dump takes every URL that the manual gives', () => {
    const manual = readFileSync('docs/configuration.md', 'utf8');
    const queries = [...manual.matchAll(/`(\?sslmode=.*?)`/g)].map(([, query]) => query);
    expect(queries).not.toEqual([]);
    for (const query of queries) expect(dump(urlWith(query))).toMatchObject({ status: 0 });
  });

  test('an unknown certificate is refused, unless it is named or DATABASE_TLS says not to check', async () => {
    await expect(open(urlWith(''), { DATABASE_TLS: 'verify-full' })).rejects.toThrow(/self.signed/);
    const named = await open(urlWith('?sslmode=verify-full&sslrootcert=FILE'));
    const unchecked = await open(urlWith('?sslmode=require'), { DATABASE_TLS: 'no-verify' });
    expect([await isEncrypted(named), await isEncrypted(unchecked)]).toEqual([true, true]);
  });

  test.each([
    ['?sslmode=require&uselibpqcompat=true&schema=games&connection_limit=2', undefined],
    ['?sslmode=no-verify', undefined],
    ['', 'no-verify'],
  ])('pg_dump takes the URL that `parlour backup` makes of %j, PGSSLMODE %s', (query, mode) => {
    const env = mode && { PGSSLMODE: mode };
    expect(dump(urlWith(query), env).status).toBe(1);
    expect(dump(libpqUrl(urlWith(query), mode), env)).toMatchObject({ status: 0 });
  });
});
