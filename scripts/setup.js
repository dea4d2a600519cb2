// Installs what is missing and builds what is out of date. It is plain JavaScript that imports
// no package, because it runs before anything is installed. It takes one optional word:
//
//   serve    the build's tools may be missing, if the build is up to date
//   prepare  npm is installing or packing this folder
//   rebuild  build even if nothing has changed
//
// It keeps to the syntax of Node 12, so that an old Node gets as far as being refused.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkNodeVersion } from '../bin/node-version.js';
import { mendGlobalInstall } from './mend-global-install.js';

checkNodeVersion();
process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const BUILD_INPUTS = ['src', 'public', 'prisma', 'scripts/build'];
const GENERATED = join('src', 'db', 'generated');
const STAMP = 'dist/.sources';

/** @param {string} command */
function run(command) {
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status || 1);
}

/** @param {string} command run on this folder, whatever flags the npm that started us was given */
function npm(command) {
  run(`npm ${command} --no-global --no-dry-run --loglevel=error`);
}

/** @param {string} lockFile */
const packagesIn = (lockFile) => JSON.parse(readFileSync(lockFile, 'utf8')).packages;
const locked = Object.entries(packagesIn('package-lock.json')).filter(([path]) => path !== '');
const neededToServe = locked.filter(([, { dev, devOptional }]) => !dev && !devOptional);

/** @param {typeof locked} packages @returns {boolean} whether each is installed, at its version */
function areInstalled(packages) {
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(record)) return false;
  const found = packagesIn(record);
  return packages.every(
    ([path, { version, optional }]) =>
      optional || (path in found && found[path].version === version),
  );
}

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (path === GENERATED) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/** @returns {string} */
function hashOfSources() {
  const hash = createHash('sha256');
  for (const file of BUILD_INPUTS.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  // Versions and not the lock file's bytes, which pruning can rewrite.
  for (const [path, { version }] of locked) hash.update(`${path}@${version}`);
  return hash.digest('hex');
}

/** @param {string | undefined} purpose */
function setUp(purpose) {
  const sources = hashOfSources();
  const isBuilt = () => existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources;
  // Platforms prune the development dependencies once they have built.
  if (purpose === 'serve' && isBuilt() && areInstalled(neededToServe)) return;

  if (!areInstalled(locked)) {
    // This is `npm ci --omit=dev` or the like, which must not be overruled from inside.
    const installing = ['ci', 'install'].includes(process.env.npm_command || '');
    if (purpose === 'prepare' && installing && existsSync('node_modules')) return;
    console.error('Installing dependencies. The first time, this can take a few minutes.');
    // Building needs no install script, and running gets its own from setUpSqliteDriver.
    npm('ci --include=dev --ignore-scripts');
  }
  if (purpose === 'rebuild' || !isBuilt() || !existsSync(GENERATED)) {
    console.error('Building Parlour.');
    run(`"${process.execPath}" --import tsx scripts/build/index.ts`);
    writeFileSync(STAMP, sources);
  }
  if (purpose === 'prepare') mendGlobalInstall(neededToServe.map(([path]) => path));
}

/** After an install, and after a change of Node. bcrypt compiles only if it came with no binary. */
function setUpSqliteDriver() {
  // In a process of its own: overwriting a binary that this one had opened would crash it.
  const probe = "require('better-sqlite3')(':memory:')";
  if (spawnSync(process.execPath, ['--eval', probe]).status === 0) return;
  console.error(
    `Fetching SQLite's driver for Node ${process.versions.node}. ` +
      'Without a download it is compiled, which takes a few minutes.',
  );
  npm('rebuild better-sqlite3 bcrypt');
}

const purpose = process.argv[2];
setUp(purpose);
if (purpose !== 'prepare' && purpose !== 'rebuild') setUpSqliteDriver();
