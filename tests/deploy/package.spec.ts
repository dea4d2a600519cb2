import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { startServer } from '../../scripts/server-process.ts';
import { commitWorkingTree } from './support/repository.ts';
import { comeBack, signUpAndPlay } from './support/visit.ts';

test.describe.configure({ mode: 'parallel', timeout: 20 * 60_000 });

const SQLITE = 'node_modules/better-sqlite3';
const BINARY = 'build/Release/better_sqlite3.node';
const versionIn = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).version;
let root, source, env;

async function run(cwd, command, settings = {}) {
  const options = { cwd, env: { ...process.env, ...env, ...settings } };
  return (await promisify(execFile)('sh', ['-ec', command], options)).stdout;
}

/** Stands in for the download, with the checkout's binary. Any use of a compiler then fails. */
async function offerSqliteBinary() {
  const { versions, platform, arch } = process;
  const name = `better-sqlite3-v${versionIn(SQLITE)}-node-v${versions.modules}-${platform}-${arch}`;
  await run(SQLITE, `tar -czf "${root}/${name}.tar.gz" ${BINARY}`);
  return { npm_config_better_sqlite3_local_prebuilds: root, CC: 'false', CXX: 'false' };
}

test.beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), 'parlour-package-'));
  source = join(root, 'source');
  commitWorkingTree(source);
  env = {
    ...(await offerSqliteBinary()),
    npm_config_audit: 'false',
    npm_config_prefer_offline: 'true',
    DATABASE_URL: '',
    DATA_DIR: '',
  };
});
test.afterAll(() => rmSync(root, { recursive: true }));

async function serving(command, work) {
  const server = await startServer(env, command);
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}

/** As after a change of Node, the driver is a real binary that opens but cannot be used. */
function spoilDriver(folder) {
  const bcrypt = `node_modules/bcrypt/prebuilds/${process.platform}-${process.arch}`;
  cpSync(join(bcrypt, readdirSync(bcrypt)[0]), join(folder, SQLITE, BINARY));
}

/** It also makes the package, since it has the build's tools. */
async function expectFreshCloneStarts() {
  await run(root, 'git clone -c core.autocrlf=true source fresh');
  const folder = join(root, 'fresh');
  const start = (steps, work) =>
    serving(['npm', 'start', '--prefix', folder], ({ url, output }) => {
      expect(output().match(/Installing|Building|Fetching/g) ?? []).toEqual(steps);
      return work(url);
    });
  const visit = await start(['Installing', 'Building', 'Fetching'], signUpAndPlay);
  const startAgain = (...steps) => start(steps, (url) => comeBack(url, visit));
  await startAgain();

  spoilDriver(folder);
  await startAgain('Fetching');

  rmSync(join(folder, 'dist'), { recursive: true });
  await run(folder, `npm pack --pack-destination "${root}"`);

  // What a platform's buildpack does.
  await run(folder, 'npm run build && npm prune --omit=dev');
  expect(existsSync(join(folder, 'node_modules/esbuild'))).toBe(false);
  await startAgain();
}

/** The commands in the docs, word for word but for `sudo`. */
function documentedInstall(scope, from) {
  const blocks = readFileSync('docs/deploy.md', 'utf8').match(/(?<=```sh\n)[^`]*PACKAGE[^`]*/g);
  const block = blocks.find((text) => text.includes('--global') === (scope === 'globally'));
  const what =
    from === 'a git URL' ? `git+${pathToFileURL(source)}` : `${root}/parlour-${versionIn('.')}.tgz`;
  return block.replace('sudo ', '').replace('PACKAGE', `"${what}"`);
}

/** Settings for a shell that has that npm, and installs globally under `prefix`. */
async function withNpm(major, prefix) {
  const folder = join(root, `npm-${major}`);
  if (!existsSync(folder)) await run(root, `npm install --prefix "${folder}" npm@${major}`);
  const PATH = [join(folder, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  expect(await run(root, 'npm --version', { PATH })).toMatch(new RegExp(`^${major}\\.`));
  return { PATH, npm_config_prefix: prefix };
}

async function expectInstalled(npm, from, scope) {
  const folder = mkdtempSync(join(root, 'site-'));
  const prefix = join(folder, 'global');
  mkdirSync(join(prefix, 'lib'), { recursive: true });
  const shell = await withNpm(npm, prefix);
  await run(folder, documentedInstall(scope, from), shell);
  const [parlour, home] =
    scope === 'globally'
      ? [join(prefix, 'bin/parlour'), join(prefix, 'lib/node_modules/parlour')]
      : [join(folder, 'node_modules/.bin/parlour'), folder];

  expect(await run(folder, `"${parlour}" --version`)).toBe(`${versionIn('.')}\n`);
  expect(await run(folder, `"${parlour}" --help`)).toContain('restore FILE');
  for (const tool of ['prisma', 'typescript'])
    expect(existsSync(join(home, 'node_modules', tool))).toBe(false);
  // Two copies of SQLite in one process release each other's file locks.
  expect(await run(home, 'find node_modules -type d -name better-sqlite3')).toBe(`${SQLITE}\n`);

  // Away from any checkout, and with the database in the default place.
  const command = ['env', '-C', folder, parlour];
  const visit = await serving(command, ({ url }) => signUpAndPlay(url));
  await run(folder, `"${parlour}" backup backup.db`);
  rmSync(join(folder, 'data'), { recursive: true });

  spoilDriver(home);
  await run(folder, `"${parlour}" --version`, { DATABASE_URL: 'postgres://needs/no-driver' });
  const restore = () => run(folder, `"${parlour}" restore backup.db`);
  const { stderr } = await restore().catch((error) => error);
  expect(stderr).toMatch(/^parlour: SQLite's driver is not built for Node .* run: npm .*\n$/);
  await run(folder, stderr.split('run: ')[1], shell);

  await restore();
  await serving(command, ({ url }) => comeBack(url, visit));
  rmSync(folder, { recursive: true });
}

/** Every npm in both scopes takes many minutes, so all but the `usual` wait for EVERY_INSTALL=1. */
function testInstalls(from, usual) {
  const every = [10, 11, 12].flatMap((npm) => [`${npm} globally`, `${npm} locally`]);
  for (const way of process.env.EVERY_INSTALL ? every : usual) {
    const [npm, scope] = way.split(' ');
    test(`npm ${npm} installs ${from} ${scope}, and parlour serves, backs up and restores`, () =>
      expectInstalled(npm, from, scope));
  }
}

test.describe.serial(() => {
  test('npm start sets up a fresh clone, and repeats only what it must', expectFreshCloneStarts);
  testInstalls('the package', ['10 locally', '12 globally']);
});
testInstalls('a git URL', ['11 globally', '12 globally']);
