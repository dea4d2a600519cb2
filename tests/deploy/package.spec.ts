import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { startServer } from '../../scripts/server-process.ts';
import { comeBack, signUpAndPlay } from './support/visit.ts';

test.describe.configure({ timeout: 20 * 60_000 });

const versionIn = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).version;
let root, source, env;

async function run(cwd, program, ...args) {
  const options = { cwd, env: { ...process.env, ...env } };
  return (await promisify(execFile)(program, args, options)).stdout;
}

/** Offers the checkout's SQLite binary to each install, which might otherwise compile for minutes. */
async function offerSqliteBinary() {
  const sqlite = 'node_modules/better-sqlite3';
  const { versions, platform, arch } = process;
  const name = `better-sqlite3-v${versionIn(sqlite)}-node-v${versions.modules}-${platform}-${arch}`;
  const binary = 'build/Release/better_sqlite3.node';
  await run(sqlite, 'tar', '-czf', join(root, `${name}.tar.gz`), binary);
  return { npm_config_better_sqlite3_local_prebuilds: root };
}

// A repository of the working tree as it stands, so that uncommitted work is tested too.
test.beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), 'parlour-package-'));
  env = { ...(await offerSqliteBinary()), npm_config_audit: 'false' };
  source = join(root, 'source');
  const files = await run('.', 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(source, file));
  await run(source, 'git', 'init');
  await run(source, 'git', 'add', '.');
  await run(source, 'git', '-c', 'user.name=T', '-c', 'user.email=t@example.com', 'commit', '-qm.');
});
test.afterAll(() => rmSync(root, { recursive: true }));

async function clone(name) {
  await run(root, 'git', 'clone', source, name);
  return join(root, name);
}

async function serving(settings, command, work) {
  const server = await startServer({ ...env, ...settings }, command);
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}

async function expectInstalled(name, ...what) {
  const prefix = join(root, name);
  mkdirSync(prefix);
  await run(prefix, 'npm', 'install', '--global', '--prefix', prefix, ...what);
  const parlour = join(prefix, 'bin/parlour');
  expect(await run(prefix, parlour, '--version')).toBe(`${versionIn('.')}\n`);
  expect(await run(prefix, parlour, '--help')).toContain('restore FILE');
  for (const tool of ['prisma', 'typescript'])
    expect(existsSync(join(prefix, 'lib/node_modules/parlour/node_modules', tool))).toBe(false);

  // Away from any checkout, and with the database in the default place.
  const command = ['env', '-C', prefix, parlour];
  const visit = await serving({ DATA_DIR: '' }, command, ({ url }) => signUpAndPlay(url));
  await run(prefix, parlour, 'backup', 'backup.db');
  rmSync(join(prefix, 'data'), { recursive: true });
  await run(prefix, parlour, 'restore', 'backup.db');
  await serving({ DATA_DIR: '' }, command, ({ url }) => comeBack(url, visit));
}

test('installed from npm pack, parlour serves, backs up and restores', async () => {
  const folder = await clone('to-pack');
  await run(folder, 'npm', 'pack', '--pack-destination', root);
  rmSync(folder, { recursive: true });
  await expectInstalled('from-pack', join(root, `parlour-${versionIn('.')}.tgz`));
});

test('installed from a git URL, parlour serves, backs up and restores', async () => {
  await expectInstalled('from-git', `git+${pathToFileURL(source).href}`);
});

test('npm start sets a fresh clone up once, and needs no build tools afterwards', async () => {
  const folder = await clone('fresh');
  const start = (work) => serving({ DATA_DIR: '' }, ['npm', 'start', '--prefix', folder], work);
  const visit = await start(({ url, output }) => {
    expect(output().match(/Installing|Building/g)).toEqual(['Installing', 'Building']);
    return signUpAndPlay(url);
  });
  const startAtOnce = () =>
    start(({ url, output }) => {
      expect(output()).not.toMatch(/Installing|Building/);
      return comeBack(url, visit);
    });
  await startAtOnce();

  // What a platform's buildpack does.
  await run(folder, 'npm', 'run', 'build');
  await run(folder, 'npm', 'prune', '--omit=dev');
  expect(existsSync(join(folder, 'node_modules/esbuild'))).toBe(false);
  await startAtOnce();
});
