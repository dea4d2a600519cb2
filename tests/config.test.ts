import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import pg from 'pg';
import { readConfig, SETTING_NAMES } from '../src/config.ts';
import { freePort, startServer } from '../scripts/server-process.ts';
import { emptyDatabase } from './support/database.ts';

test('with no settings, Parlour serves SQLite on loopback', () => {
  expect(readConfig({ PORT: ' ', DATABASE_URL: '' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    database: { provider: 'sqlite', file: expect.stringMatching(/data.parlour\.db$/) },
    trustProxy: 0,
    randomSource: 'local',
  });
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['HOST', 'http://example.com/'],
  ['DATABASE_URL', 'mysql://user:hunter2@localhost/db'],
  ['DATABASE_URL', 'file::memory:'],
  ['DATABASE_URL', 'postgres://user:hunter2@localhost/db?schema=a"b'],
  ['DATA_DIR', '$HOME/mine'],
  ['DATA_DIR', '%APPDATA%\\mine'],
  ['DATA_DIR', '~ann/mine'],
  ['DATABASE_POOL', '0'],
  ['DATABASE_TLS', 'yes'],
  ['RANDOM_ORG_CONTACT', 'ann'],
  ['BASE_URL', 'example.com'],
  ['BASE_URL', 'https://example.com/?a=b'],
  ['TRUST_PROXY', 'maybe'],
  ['SESSION_SECRET', 'hunter2'],
  ['SMTP_URL', 'mail.example.com'],
  ['OIDC_ISSUER', 'id.example.com'],
  ['OIDC_ISSUER', 'http://id.example.com'],
  ['OIDC_ISSUER', 'http://127.0.0.1.example.com'],
  ['OIDC_ISSUER', 'https://ann:hunter2@id.example.com'],
  ['OIDC_ISSUER', 'https://id.example.com/.well-known/openid-configuration'],
  ['OIDC_CLIENT_SECRET', 'hunter2\nhunter2'],
  ['RANDOM_SOURCE', 'dice'],
  ['RATE_LIMIT_SCALE', '0'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name, without repeating the value', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(
    new RegExp(`^${name} must be (?!.*hunter2).+\\.$`),
  );
});

test.each([
  [{ OIDC_ISSUER: 'http://[::1]:9000' }, 'OIDC_CLIENT_ID must'],
  [{ OIDC_CLIENT_ID: 'parlour', OIDC_CLIENT_SECRET: 'hunter2' }, 'OIDC_ISSUER must'],
  [{ OIDC_CLIENT_SECRET: 'hunter2' }, 'OIDC_ISSUER and OIDC_CLIENT_ID must'],
])('%j is refused for what single sign-on still lacks', (env, start) => {
  expect(() => readConfig(env)).toThrow(new RegExp(`^${start} be set along with \\w+\\.$`));
});

test.each([
  [{ LOG_LEVEL: 'INFO' }, { logLevel: 'info' }],
  [{ RANDOM_SOURCE: 'Random.org' }, { randomSource: 'random.org' }],
  [{ TRUST_PROXY: 'True' }, { trustProxy: 1 }],
  [{ TRUST_PROXY: 'Loopback' }, { trustProxy: ['loopback'] }],
  [{ BASE_URL: 'HTTPS://example.com/Games' }, { basePath: '/Games' }],
  [{ DATABASE_URL: 'Postgres://a@b/C' }, { database: { url: 'postgres://a@b/C' } }],
  [
    { PORT: '"80"', HOST: "'::1'", BASE_URL: '""' },
    { port: 80, host: '::1', baseUrl: null },
  ],
  [{ SESSION_SECRET: '"0123456789abcdef"' }, { sessionSecret: '"0123456789abcdef"' }],
])('%j is read as it was meant', (env, config) => {
  expect(readConfig(env)).toMatchObject(config);
});

test.each([
  [{ DATA_DIR: '~' }, join(homedir(), 'parlour.db')],
  [{ DATA_DIR: '"my games"' }, resolve('my games/parlour.db')],
  [{ DATABASE_URL: 'file:~/mine.db' }, join(homedir(), 'mine.db')],
  [{ DATABASE_URL: 'file:./mine.db?connection_limit=1' }, resolve('mine.db')],
  [{ DATABASE_URL: 'file:///my%20games/mine.db' }, resolve('/my games/mine.db')],
])('%j names the file that was meant', (env, file) => {
  expect(readConfig(env).database.file).toBe(file);
});

test.each([
  'postgres://ann@/games?host=/run/postgresql',
  'postgres://ann:secret@:5433/games?host=/run/postgresql',
  'postgres:///games?host=/run/postgresql&user=ann',
  'postgres://ann@%2Frun%2Fpostgresql/games',
])('%s leads to a socket', (DATABASE_URL) => {
  const { host, user, database } = new pg.Client(readConfig({ DATABASE_URL }).database.url);
  expect([host, user, database]).toEqual(['/run/postgresql', 'ann', 'games']);
});

describe.each([
  ['DATABASE_URL', (password) => `postgres://ann:${password}@example.com/games`],
  ['SMTP_URL', (password) => `smtp://ann:${password}@example.com:587`],
])('a password in %s', (name, urlWith) => {
  const read = (password) =>
    readConfig({ BASE_URL: 'https://example.com', [name]: urlWith(password) });

  test.each(['a/hunter2', '12/hunter2', '/hunter2', '12?hunter2', '12#hunter2', 'a@b/hunter2'])(
    'such as %s is refused with the escapes that make it work',
    (password) => {
      expect(() => read(password)).toThrow(new RegExp(`^${name} (?!.*hunter2).*/ as %2F`));
      expect(() => read(encodeURIComponent(password))).not.toThrow();
    },
  );
});

test.each(['desk', 'Desk <>', 'a@example.com,b@example.com'])(
  'the sender %s is refused at the start',
  (from) => {
    const env = { BASE_URL: 'https://example.com', SMTP_URL: `smtp://example.com?from=${from}` };
    expect(() => readConfig(env)).toThrow(/^SMTP_URL .* one sender/);
  },
);

test('random.org with no contact address works, with a warning', () => {
  const env = { RANDOM_SOURCE: 'random.org' };
  expect(readConfig(env).warnings).toEqual([expect.stringContaining('RANDOM_ORG_CONTACT')]);
  expect(readConfig({ ...env, RANDOM_ORG_CONTACT: 'ann@example.com' }).warnings).toEqual([]);
});

test('compose.yaml passes on every setting that it does not fix itself', () => {
  const compose = readFileSync('compose.yaml', 'utf8');
  const missing = SETTING_NAMES.filter((name) => !compose.includes(` ${name}:`));
  expect(missing).toEqual(['PORT', 'HOST', 'DATA_DIR', 'DATABASE_TLS']);
});

test('.env.example explains every setting, and each example in it is valid', () => {
  const lines = [...readFileSync('.env.example', 'utf8').matchAll(/^# ?([A-Z_]+)=(.*)$/gm)];
  const examples = Object.fromEntries(lines.map(([, name, value]) => [name, value]));
  expect(Object.keys(examples)).toEqual(SETTING_NAMES);
  expect(readConfig(examples).database.provider).toBe('postgresql');
});

test('a setting that cannot work stops the start with one line that names it', async () => {
  const { settings, remove } = await emptyDatabase(null);
  const running = await startServer(settings);
  const faults = {
    LOG_LEVEL: 'loud',
    PORT: new URL(running.url).port,
    DATA_DIR: resolve('package.json/data'),
    DATABASE_URL: `postgres://parlour:hunter2@127.0.0.1:${await freePort()}/parlour`,
  };
  try {
    for (const [name, value] of Object.entries(faults)) {
      const env = { ...settings, DATABASE_URL: '', [name]: value };
      const { status, stderr } = spawnSync(process.execPath, [resolve('dist/cli.js')], {
        cwd: tmpdir(),
        env,
        encoding: 'utf8',
      });
      expect(stderr).toMatch(new RegExp(`^parlour: (?!.*hunter2).*${name}.*\\n$`));
      expect(status).toBe(1);
    }
  } finally {
    await running.stop();
    remove();
  }
});
