// Runs a command with TEST_POSTGRES_URL pointing at a throwaway PostgreSQL.
// It never waits for the disk, so it is no place for a benchmark or a test of durability.
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { startPostgres } from './postgres.ts';

const [command = '', ...args] = process.argv.slice(2);
const postgres = await startPostgres(tmpdir(), { fsync: false });
try {
  const env = { ...process.env, TEST_POSTGRES_URL: postgres.url };
  process.exitCode = spawnSync(command, args, { stdio: 'inherit', env }).status ?? 1;
} finally {
  await postgres.remove();
}
