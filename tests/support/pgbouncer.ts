import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/server-process.ts';

/** PgBouncer in transaction mode, in front of one database. Transactions take its connections in turn. */
export async function startPgBouncer(databaseUrl) {
  const url = new URL(databaseUrl);
  const folder = mkdtempSync(join(tmpdir(), 'parlour-pgbouncer-'));
  chmodSync(folder, 0o755);
  const port = await freePort();
  const file = join(folder, 'pgbouncer.ini');
  writeFileSync(
    file,
    `[databases]
${url.pathname.slice(1)} = host=${url.hostname} port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
server_reset_query_always = 1
`,
  );
  // It refuses to run as root, and Debian keeps it in sbin.
  const user = process.getuid() === 0 ? ['--user', 'nobody'] : [];
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn('pgbouncer', [...user, file], { env });
  const exited = once(child, 'close');
  let output = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (output += text).includes('process up') && resolve());
    exited.then(() => reject(new Error(output)), reject);
  });

  url.port = port;
  return {
    url: url.href,
    async stop() {
      child.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
