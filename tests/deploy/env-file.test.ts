import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { SETTING_NAMES } from '../../src/config.ts';
import { migrateSqlite } from '../../src/db/migrate.ts';
import { parseEnvFile } from '../../src/settings/env-file.ts';

describe('the text of .env', () => {
  const read = (text) => parseEnvFile(text, SETTING_NAMES);

  test.each([
    ['a byte order mark', '\ufeffDATA_DIR=mine\n'],
    ['a byte order mark before a comment', '\ufeff# Mine\nDATA_DIR=mine\n'],
    ['a line of spaces', 'PORT=1\n   \nDATA_DIR=mine\n'],
    ['an indented comment, and Windows line ends', "  # it's mine\r\n\tDATA_DIR = mine \r\n"],
    ['export, quotes and a comment', 'export DATA_DIR="mine" # here'],
    ['a comment after a value', 'DATA_DIR=mine # here'],
    ['another program’s settings', 'KEY="-----BEGIN\nabc\n-----END"\nPASS=a#b\nDATA_DIR=mine'],
    ['a comment in another encoding', '# Jos\ufffd\nDATA_DIR=mine'],
    ['a long secret with a #', 'SESSION_SECRET=0123456789abcdef#1\nDATA_DIR=mine'],
  ])('is read with %s', (_, text) => expect(read(text).DATA_DIR).toBe('mine'));

  test.each([
    ['UTF-16', Buffer.from('\ufeffDATA_DIR=hunter2', 'utf16le').toString(), /UTF-16/],
    ['Latin-1', Buffer.from('DATA_DIR=hunter2é', 'latin1').toString(), /Line 1 .* UTF-8/],
    ['no equals sign', 'PORT=1\nDATA_DIR hunter2', /Line 2 .* not a setting/],
    ['a Windows command', 'set DATA_DIR=hunter2', /Line 1 .* not a setting/],
    ['a name in lower case', 'data_dir=hunter2', /Write it as DATA_DIR/],
    ['a # in a password', 'SMTP_URL=smtp://a:hunter2#b@host', /# that cuts SMTP_URL .*%23/],
    ['a value that starts with #', 'DATA_DIR=#hunter2', /# that cuts DATA_DIR/],
    ['an open quote', 'DATA_DIR="hunter2\nPORT=1', /Line 1 .* closing quote/],
    ['a backslash read as a line break', 'DATA_DIR="C:\\new\\hunter2"', /single quotes/],
  ])('is refused with %s, without repeating a value', (_, text, cause) => {
    expect(() => read(text)).toThrow(cause);
    expect(() => read(text)).not.toThrow(/hunter2/);
  });
});

describe('the database that a command opens', () => {
  let root;
  beforeEach(() => (root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'parlour-env-')))));
  afterEach(() => fs.rmSync(root, { recursive: true }));

  const write = (name, text) => fs.writeFileSync(join(root, name), text);
  function databaseAt(name) {
    fs.mkdirSync(dirname(join(root, name)), { recursive: true });
    migrateSqlite(join(root, name));
  }
  function parlour(env, ...args) {
    const options = { cwd: root, env: { HOME: join(root, 'home'), ...env }, encoding: 'utf8' };
    return spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], options);
  }
  const backUp = (env) => parlour(env, 'backup', 'copy.db');

  test.each([
    ['\ufeffDATA_DIR=mine', {}, 'mine/parlour.db'],
    ['DATA_DIR=mine', { DATA_DIR: ' ' }, 'mine/parlour.db'],
    ['DATA_DIR=mine', { DATA_DIR: 'yours' }, 'yours/parlour.db'],
    ['DATA_DIR=~/mine', {}, 'home/mine/parlour.db'],
  ])('with .env %j and the environment %j is %s', (text, env, file) => {
    write('.env', text);
    expect(backUp(env).stderr).toContain(`There is no database at ${join(root, file)}.`);
  });

  test.each([
    [{ DATA_DIR: '~/mine' }, '~/mine/parlour.db'],
    [{ DATA_DIR: '"mine"' }, '"mine"/parlour.db'],
    [{ DATA_DIR: '$HOME/mine' }, '$HOME/mine/parlour.db'],
    [{ DATABASE_URL: 'file:./mine.db?connection_limit=1' }, 'mine.db?connection_limit=1'],
  ])('with %j is still the one that 1.0.0 made at %s', (env, file) => {
    databaseAt(file);
    expect(backUp(env)).toMatchObject({ status: 0, stderr: expect.stringContaining(file) });
  });

  test('is never a new one while a line that 1.0.0 missed has left data elsewhere', () => {
    write('.env', 'DATA_DIR=mine');
    databaseAt('data/parlour.db');
    const refused = parlour({ DATA_DIR: '' }, 'restore', 'copy.db');
    expect(refused.status).toBe(1);
    const [, DATABASE_URL] = /set DATABASE_URL=(\S+)\. /.exec(refused.stderr);
    expect(backUp({ DATA_DIR: '', DATABASE_URL })).toMatchObject({ status: 0, stderr: '' });

    databaseAt('mine/parlour.db');
    const warned = parlour({ DATA_DIR: '' }, 'backup', 'second.db');
    expect(warned).toMatchObject({ status: 0, stderr: expect.stringContaining('not in use') });
  });

  test.each([
    ['is named .env.txt', () => write('.env.txt', 'DATA_DIR=mine'), /\.env\.txt\. Rename/],
    ['is a folder', () => fs.mkdirSync(join(root, '.env')), /Cannot read \.env: .*directory/],
  ])('is none if the file %s', (_, prepare, cause) => {
    prepare();
    expect(backUp()).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
  });

  test('an unknown flag is not taken for a file’s name, but anything after -- is', () => {
    databaseAt('data/parlour.db');
    expect(parlour({}, 'backup', '--force').stderr).toMatch(/^parlour: There is no flag --force/);
    expect(parlour({}, 'backup', '--', '-copy.db').status).toBe(0);
    expect(parlour({}, 'backup', '-h').stdout).toMatch(/^Usage/);
    expect(fs.readdirSync(root).sort()).toEqual(['-copy.db', 'data']);
  });
});
