// Runs a command with TEST_POSTGRES_URL pointing at a throwaway PostgreSQL.
import { spawnSync } from 'node:child_process';
import { startPostgres } from './postgres.ts';

const [command = '', ...args] = process.argv.slice(2);
const postgres = await startPostgres();
try {
  const env = { ...process.env, TEST_POSTGRES_URL: postgres.url };
  process.exitCode = spawnSync(command, args, { stdio: 'inherit', env }).status ?? 1;
} finally {
  await postgres.remove();
}
