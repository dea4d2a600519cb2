import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { freePort } from '../../../scripts/server-process.ts';

/** Runs PgBouncer on loopback, in transaction mode, in front of the PostgreSQL at `url`. */
export async function startPgBouncer(folder, url) {
  const pooled = new URL(url);
  const port = await freePort();
  const file = join(folder, 'pgbouncer.ini');
  const settings = [
    '[databases]',
    `* = host=${pooled.hostname} port=${pooled.port} user=${pooled.username}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    // It refuses to run as root.
    process.getuid() === 0 ? 'user = nobody' : '',
  ];
  writeFileSync(file, settings.join('\n'));

  const pgbouncer = spawn('pgbouncer', [file], { env: { PATH: `${process.env.PATH}:/usr/sbin` } });
  const exited = once(pgbouncer, 'exit');
  let output = '';
  pgbouncer.stderr.on('data', (text) => (output += text));
  await expect.poll(() => output).toContain('process up');
  pooled.port = port;
  return {
    url: pooled.href,
    async stop() {
      // Newer versions take SIGTERM to mean "when the last client has left".
      pgbouncer.kill('SIGKILL');
      await exited;
    },
  };
}
