import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';

const BUFFERS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** Runs deploy/nginx.conf on loopback with a new certificate. `edits` are pairs to replace in it. */
export async function startNginx(folder, edits) {
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=parlour.test -days 1';
  const files = '-addext subjectAltName=DNS:parlour.test -keyout key.pem -out certificate.pem';
  execFileSync('openssl', `${request} ${files}`.split(' '), { cwd: folder, stdio: 'pipe' });

  let site = readFileSync('deploy/nginx.conf', 'utf8').replaceAll('/etc/ssl/parlour', folder);
  for (const [from, to] of edits) {
    expect(site).toContain(from);
    site = site.replace(from, to);
  }
  const buffers = BUFFERS.map((name) => `${name}_temp_path ${name};`).join('\n');
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${buffers} ${site} }`,
  );

  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  const nginx = spawn('nginx', args, { env, stdio: 'inherit' });
  const exited = once(nginx, 'exit');
  await expect.poll(() => existsSync(join(folder, 'nginx.pid'))).toBe(true);
  return {
    certificate: readFileSync(join(folder, 'certificate.pem')),
    async stop() {
      nginx.kill();
      await exited;
    },
  };
}
