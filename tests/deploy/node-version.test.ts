import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const { bin, version } = readJson('package.json');
const USE = 'is not supported. Use Node 20.19+, 22.12+, 24 or 25.';

/** Runs a script on this Node, made to report another version. */
function runAs(node, ...args) {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${node}' })`;
  const flags = ['--import', `data:text/javascript,${pretend}`];
  return spawnSync(process.execPath, [...flags, ...args], { encoding: 'utf8' });
}

test.each(['18.20.8', '20.9.0', '20.18.3', '21.7.3', '22.11.0', '23.11.1'])(
  'Node %s is refused in one line, by parlour and by npm start',
  (node) => {
    const refused = { status: 1, stdout: '', stderr: `parlour: Node ${node} ${USE}\n` };
    expect(runAs(node, bin.parlour, '--version')).toMatchObject(refused);
    expect(runAs(node, 'scripts/setup.js', 'serve')).toMatchObject(refused);
  },
);

test.each(['20.19.0', '22.12.0', '24.0.0', '25.1.0'])('Node %s is accepted', (node) => {
  const accepted = { status: 0, stdout: `${version}\n`, stderr: '' };
  expect(runAs(node, bin.parlour, '--version')).toMatchObject(accepted);
});

test('a newer Node is warned in one line, and may carry on', () => {
  const { status, stdout, stderr } = runAs('26.0.0', bin.parlour, '--version');
  expect([status, stdout]).toEqual([0, `${version}\n`]);
  expect(stderr.split('\n')).toEqual([expect.stringContaining(`Node 26.0.0 ${USE}`), '']);
});

test.each([bin.parlour, 'scripts/setup.js'])('Node 12 can parse %s and its imports', (file) => {
  const options = { bundle: true, platform: 'node', format: 'esm', external: ['../dist/*'] };
  const bundle = (more) =>
    buildSync({ ...options, ...more, entryPoints: [file], write: false }).outputFiles[0].text;
  const supported = { 'dynamic-import': true, 'node-colon-prefix-import': true };
  expect(bundle({ target: 'node12.22', supported })).toBe(bundle({ target: 'esnext' }));
});

// 12.10 stopped publishing binaries for Node 20, though its `engines` still names it.
test('there is one SQLite driver, held at the last version with binaries for Node 20', () => {
  const { packages } = readJson('package-lock.json');
  const copies = Object.keys(packages).filter((path) => path.endsWith('modules/better-sqlite3'));
  expect(copies.map((path) => packages[path].version)).toEqual(['12.9.0']);
  expect(readJson('package.json').dependencies['better-sqlite3']).toBe('12.9.0');
});
