import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startServer } from '../../scripts/server-process.ts';
import { Client } from '../support/client.ts';

const root = fs.mkdtempSync(join(tmpdir(), 'parlour-backup-'));
const at = (...names) => join(root, ...names);
afterAll(() => fs.rmSync(root, { recursive: true }));

function parlour(settings, ...args) {
  const options = { env: settings, cwd: root, encoding: 'utf8' };
  return spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], options);
}

const live = { DATA_DIR: at('live') };
let ann, game, backedUp, restoredWhileServing;

// One move is made before the backup and one after. Then the server dies, and leaves its log.
beforeAll(async () => {
  const server = await startServer(live);
  try {
    ann = await new Client(server.url).signUp();
    await ann.start('adagrams');
    game = await ann.start('hangman');
    await ann.move(game, 'e');
    backedUp = parlour(live, 'backup', 'good.db');
    await ann.move(game, 'a');
    restoredWhileServing = parlour(live, 'restore', 'good.db');
  } finally {
    await server.stop('SIGKILL');
  }
});

function copyOfLive(name) {
  fs.cpSync(live.DATA_DIR, at(name), { recursive: true });
  return { DATA_DIR: at(name) };
}

async function movesIn(settings) {
  const server = await startServer(settings);
  try {
    return Number((await new Client(server.url).get(game, { Cookie: ann.cookie })).turn);
  } finally {
    await server.stop();
  }
}

test('a backup made while serving is one private file', () => {
  expect(backedUp.stdout).toContain('users: 1, games: 2, moves: 1');
  expect(fs.readdirSync(root).filter((name) => name.startsWith('good'))).toEqual(['good.db']);
  expect(fs.statSync(at('good.db')).mode & 0o777).toBe(0o600);
});

test('a restore is refused while a server has the database open', () => {
  expect(restoredWhileServing).toMatchObject({ status: 1, stderr: expect.stringMatching(/Stop/) });
  expect(fs.readdirSync(live.DATA_DIR).sort().join()).toBe(
    'parlour.db,parlour.db-shm,parlour.db-wal',
  );
});

test('a restore after a crash gives the backup’s moves, and keeps the later ones aside', async () => {
  const settings = copyOfLive('crashed');
  const { stdout } = parlour(settings, 'restore', 'good.db');
  expect(await movesIn(settings)).toBe(1);
  expect(await movesIn({ DATABASE_URL: `file:${/is now (.*)\.$/m.exec(stdout)[1]}` })).toBe(2);
});

test('a copied data folder restores onto a new machine with the moves in its log', async () => {
  const settings = { DATA_DIR: at('new', 'data') };
  expect(parlour(settings, 'restore', 'live/parlour.db').status).toBe(0);
  expect(await movesIn(settings)).toBe(2);
});

test('a damaged database can be restored over', async () => {
  fs.mkdirSync(at('damaged'));
  fs.writeFileSync(at('damaged', 'parlour.db'), 'not a database any more '.repeat(500));
  expect(parlour({ DATA_DIR: at('damaged') }, 'restore', 'good.db').status).toBe(0);
  expect(await movesIn({ DATA_DIR: at('damaged') })).toBe(1);
});

test.each([
  ['empty', () => ''],
  ['text', () => 'Dear diary '.repeat(100)],
  ['cut short', (good) => good.subarray(0, good.length / 2)],
  ['overwritten in part', (good) => good.fill(7, 8192, 16_384)],
])('a file that is %s is not restored, and nothing changes', (name, spoil) => {
  const settings = copyOfLive(name);
  fs.writeFileSync(at('bad.db'), spoil(fs.readFileSync(at('good.db'))));
  const { status, stderr } = parlour(settings, 'restore', 'bad.db');
  expect(stderr).toMatch(/^parlour: Cannot restore .* Nothing was changed\.\n$/);
  expect(status).toBe(1);
  expect(fs.readdirSync(at(name))).toEqual(fs.readdirSync(live.DATA_DIR));
});

test('a backup never overwrites a file', () => {
  fs.writeFileSync(at('notes.txt'), 'keep me');
  expect(parlour(live, 'backup', 'notes.txt').stderr).toContain('exists');
  expect(fs.readFileSync(at('notes.txt'), 'utf8')).toBe('keep me');
});

test('a backup that fails leaves no file', () => {
  fs.mkdirSync(at('failing'));
  fs.writeFileSync(at('failing', 'parlour.db'), 'not a database '.repeat(500));
  expect(parlour({ DATA_DIR: at('failing') }, 'backup', 'failing/out.db').status).toBe(1);
  expect(fs.readdirSync(at('failing'))).toEqual(['parlour.db']);
});

test.each([
  ['backup', 'pg_dump'],
  ['restore', 'pg_restore'],
])('with PostgreSQL, %s names %s and not the password', (command, tool) => {
  const { stderr } = parlour({ DATABASE_URL: 'postgres://a:hunter2@127.0.0.1/b' }, command, 'x');
  expect(stderr).toMatch(new RegExp(`${tool} .* --dbname='postgres://a@127.0.0.1/b'`));
  expect(stderr).not.toContain('hunter2');
});
