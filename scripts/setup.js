// Installs what is missing and builds what is out of date. It is plain JavaScript with no imports
// but Node's own, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const BUILD_INPUTS = ['src', 'public', 'prisma', 'scripts/build', 'package-lock.json'];
const GENERATED = join('src', 'db', 'generated');
const STAMP = 'dist/.sources';

/** @param {string} command */
function run(command) {
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {boolean} whether every package in the lock file is installed, at its version */
function isInstalled() {
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(record)) return false;
  const [wanted, found] = ['package-lock.json', record].map(
    (file) => JSON.parse(readFileSync(file, 'utf8')).packages,
  );
  return Object.entries(wanted).every(
    ([path, { version, optional }]) => path === '' || optional || found[path]?.version === version,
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
  return hash.digest('hex');
}

if (!isInstalled()) {
  console.log('Installing dependencies. The first time, this can take a few minutes.');
  run('npm ci --include=dev');
}

const sources = hashOfSources();
if (!existsSync(GENERATED) || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  run('npm run --silent build');
  writeFileSync(STAMP, sources);
}
