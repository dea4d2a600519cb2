import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { postgresProgram } from '../../scripts/postgres.ts';
import { packagePath } from '../../src/paths.ts';
import { emptyDatabase } from '../support/database.ts';
import { busyAccount, MODELS, readEveryTable } from '../support/every-table.ts';
import { Site } from '../support/site.ts';
import { allGames, audit, withDatabase } from './support/audit.ts';
import { PROVIDERS, useRig } from './support/rig.ts';

const rig = useRig();
const run = promisify(execFile);

const parlour = ({ settings }, ...args) =>
  run(process.execPath, [packagePath('dist/cli.js'), ...args], {
    cwd: tmpdir(),
    env: { ...process.env, DATABASE_URL: '', RANDOM_SOURCE: 'local', ...settings },
  });

const TOOLS = {
  SQLite: {
    backUp: (database, file) => parlour(database, 'backup', file),
    restore: (database, file) => parlour(database, 'restore', file),
  },
  PostgreSQL: {
    backUp: ({ url }, file) => run(postgresProgram('pg_dump'), ['-Fc', '-f', file, url]),
    restore: ({ url }, file) => run(postgresProgram('pg_restore'), ['-O', '-d', url, file]),
  },
};

/** A database, a name for its backup, and an empty database to restore that into. */
async function setUp(provider) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-backup-'));
  rig.keep(folder, () => rmSync(folder, { recursive: true }));
  const live = await rig.database(provider);
  const copy = rig.keep(await emptyDatabase(live.url ?? null), ({ remove }) => remove());
  return { live, file: join(folder, 'backup'), copy };
}

test.each(PROVIDERS)('a backup of %s restores every row of every table', async (provider) => {
  const { live, file, copy } = await setUp(provider);
  const site = await new Site().open({ RATE_LIMIT_SCALE: '100' }, live);
  rig.keep(site, () => site.close());
  await busyAccount(site, 'Zoë 李');
  const tables = await readEveryTable(site.db);
  expect(MODELS.filter((model) => tables[model].length === 0)).toEqual([]);

  await TOOLS[provider].backUp(live, file);
  await TOOLS[provider].restore(copy, file);
  expect(await withDatabase(copy, readEveryTable)).toEqual(tables);
});

test.each(PROVIDERS)('a backup of %s under load has all that came before it', async (provider) => {
  const { live, file, copy } = await setUp(provider);
  const server = await rig.server(live);
  const crowd = rig.crowd().start(server);

  await crowd.hasPlayed(100);
  const before = { games: [...crowd.games], moves: [...crowd.moves] };
  await TOOLS[provider].backUp(live, file);
  await crowd.hasPlayed(30);
  await crowd.stop();
  expect([crowd.refusals, crowd.surprises]).toEqual([[], []]);
  expect(await audit(live, crowd)).toEqual([]);

  await TOOLS[provider].restore(copy, file);
  expect(await audit(copy, before)).toEqual([]);

  // Every restored game is the live one as it once stood.
  const originals = await withDatabase(live, allGames);
  for (const { id, puzzle, attempts } of await withDatabase(copy, allGames)) {
    const original = originals.find((game) => game.id === id);
    expect(puzzle).toEqual(original.puzzle);
    expect(attempts).toEqual(original.attempts.slice(0, attempts.length));
  }

  const restored = await rig.server(copy);
  await rig.crowd().start(restored).hasPlayed(20);
});
