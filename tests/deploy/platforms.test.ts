import { readFileSync } from 'node:fs';
import { startServer } from '../../scripts/server-process.ts';
import { platformThatLoses } from '../../src/db/ephemeral-disk.ts';
import { emptyDatabase } from '../support/database.ts';
import { Site } from '../support/site.ts';

describe('the client’s address', () => {
  const [CLIENT, CLAIMED, PLATFORM] = ['203.0.113.7', '192.0.2.1', '198.51.100.2'];
  const manual = readFileSync('docs/deploy.md', 'utf8');
  const documented = (name) => new RegExp(`^\\| ${name} +\\| \`(.+?)\``, 'm').exec(manual)[1];

  async function addressFor(TRUST_PROXY, headers) {
    const site = await new Site().open({ TRUST_PROXY });
    await site.visitor(headers).get('/login');
    await site.close();
    return site.logs[0].client;
  }

  test.each([
    ['Heroku', { 'X-Forwarded-For': `${CLAIMED}, ${CLIENT}` }],
    ['Render', { 'True-Client-IP': CLIENT }],
    ['Fly.io', { 'Fly-Client-IP': CLIENT }],
    ['Railway', { 'X-Real-IP': CLIENT }],
    ['DigitalOcean', { 'do-connecting-ip': CLIENT }],
  ])('is right with the TRUST_PROXY that the manual gives for %s', async (name, headers) => {
    const noise = { 'X-Forwarded-For': `${CLAIMED}, ${CLIENT}, ${PLATFORM}`, 'X-Real-IP': CLAIMED };
    expect(await addressFor(documented(name), { ...noise, ...headers })).toBe(CLIENT);
  });

  test.each([
    ['Render', 'render.yaml'],
    ['Fly.io', 'fly.toml'],
  ])('is read from the same header in the manual for %s and in %s', (name, file) => {
    const [, value] = /TRUST_PROXY\W+(?:value: )?([\w-]+)/.exec(readFileSync(file, 'utf8'));
    expect(value).toBe(documented(name));
  });

  test.each(['0', 'Fly-Client-IP'])('ignores other headers with TRUST_PROXY=%s', async (value) => {
    const headers = { 'X-Forwarded-For': CLAIMED, 'X-Real-IP': CLAIMED };
    expect(await addressFor(value, headers)).toBe('127.0.0.1');
  });

  test('is a whole /64 in IPv6', async () => {
    const headers = { 'X-Forwarded-For': '2001:db8:1:2:3:4:5:6' };
    expect(await addressFor('1', headers)).toBe('2001:db8:1:2::/64');
  });
});

describe('SQLite on an ephemeral disk', () => {
  const mount = (root, point, type = 'ext4') =>
    `9 1 8:1 ${root} ${point} rw shared:1 - ${type} x rw`;
  const [FLY, IMAGE] = [{ FLY_APP_NAME: 'a' }, { PARLOUR_IMAGE: '1' }];

  test.each([
    ['a plain server', null, {}, ''],
    ['Fly.io with no volume', 'Fly.io', FLY, ''],
    ['Fly.io with a volume', null, FLY, mount('/', '/data')],
    ['a volume at another folder', 'Fly.io', FLY, mount('/', '/dat')],
    ['a disk in memory', 'Render', { RENDER: 'true', ...IMAGE }, mount('/', '/data', 'tmpfs')],
    ['Heroku, always', 'Heroku', { DYNO: 'web.1' }, mount('/', '/data')],
    ['a named volume', null, IMAGE, mount('/docker/volumes/parlour/_data', '/data')],
    [
      'a volume with no name',
      'this container',
      IMAGE,
      mount(`/docker/volumes/${'3f'.repeat(32)}/_data`, '/data'),
    ],
  ])('is judged rightly for %s', (_name, platform, env, volume) => {
    const mounts = `${mount('/', '/')}\n${volume}\n`;
    expect(platformThatLoses('/data/parlour.db', env, mounts)).toBe(platform);
  });

  test('is warned of, however quiet the log', async () => {
    const { settings, remove } = await emptyDatabase(null);
    const server = await startServer({ ...settings, DYNO: 'web.1', LOG_LEVEL: 'silent' });
    await server.stop();
    remove();
    expect(server.output()).toMatch(/WILL BE LOST.*\n.*Heroku.*\n.*DATABASE_URL/);
  });
});
