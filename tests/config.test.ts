import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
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
  ['BASE_URL', 'example.com'],
  ['BASE_URL', 'https://example.com/?a=b'],
  ['TRUST_PROXY', 'maybe'],
  ['SESSION_SECRET', 'hunter2'],
  ['SMTP_URL', 'mail.example.com'],
  ['RANDOM_SOURCE', 'dice'],
  ['RATE_LIMIT_SCALE', '0'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name, without repeating the value', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(
    new RegExp(`^${name} must be (?!.*hunter2).+\\.$`),
  );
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
    DATA_DIR: 'package.json/data',
    DATABASE_URL: `postgres://parlour:hunter2@127.0.0.1:${await freePort()}/parlour`,
  };
  try {
    for (const [name, value] of Object.entries(faults)) {
      const env = { ...settings, DATABASE_URL: '', [name]: value };
      const { status, stderr } = spawnSync(process.execPath, ['dist/cli.js'], {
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
