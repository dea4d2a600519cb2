import { once } from 'node:events';
import { expect, test } from '@playwright/test';
import { freePort, startServer } from '../../scripts/server-process.ts';
import { chooseEngine, output } from './support/engines.ts';
import { comeBack, signUpAndPlay } from './support/visit.ts';

test.describe.configure({ mode: 'serial', timeout: 10 * 60_000 });

let engine;
test.beforeAll(() => {
  test.setTimeout(60 * 60_000);
  engine = chooseEngine();
  engine.build();
});
test.afterAll(() => engine.cleanUp());

const inShell = (script, options) => output(engine.command(['sh', '-ec', script], options)).trim();

/** Runs the image's own command, and expects it to stop cleanly on SIGTERM. */
async function serving(options, work) {
  const port = await freePort();
  const command = engine.command(engine.config().Cmd, { ...options, port });
  const server = await startServer({ PORT: String(port) }, command);
  try {
    const result = await work(server);
    engine.terminate(server.child);
    expect(await once(server.child, 'close')).toEqual([0, null]);
    return result;
  } finally {
    await server.stop();
  }
}

test('the image runs Node 24, not as root, with no build tools', () => {
  expect(inShell('id -un; node --version')).toMatch(/^node\nv24\./);
  const packages = inShell('ls /app/node_modules').split('\n');
  expect(packages).toContain('express');
  for (const tool of ['prisma', 'typescript', 'esbuild', 'vitest'])
    expect(packages).not.toContain(tool);
  expect(inShell('command -v g++ || find /app -writable ! -type l')).toBe('');
  expect(engine.config().Volumes).toHaveProperty(['/data']);
  expect(engine.config().Env).toContain('HOST=0.0.0.0');
});

test('a game played in one container is there in the next, even after a restore', async () => {
  const volume = engine.newVolume();
  const visit = await serving({ volume }, (server) => {
    expect(server.output()).not.toContain('WILL BE LOST');
    return signUpAndPlay(server.url);
  });
  inShell('cd /data; parlour backup copy.db; rm parlour.db*; parlour restore copy.db', { volume });
  await serving({ volume }, ({ url }) => comeBack(url, visit));
});

test('the health check fails until the server answers', () => {
  const check = engine.config().Healthcheck.Test.slice(1).join(' ');
  const script = `${check} || echo down
    parlour >/dev/null 2>&1 & server=$!
    for try in $(seq 60); do if ${check}; then echo up; break; fi; sleep 1; done
    kill $server; wait $server`;
  return freePort().then((port) => expect(inShell(script, { port })).toBe('down\nup'));
});

test('it starts with no network, and warns when it has no volume', async () => {
  await serving({ offline: true }, (server) =>
    expect.poll(server.output).toContain('WILL BE LOST'),
  );
});

test('started as root on root’s volume, it still serves as node', async () => {
  const volume = engine.newVolume({ ownedByRoot: true });
  await serving({ volume, user: '0' }, ({ url }) => signUpAndPlay(url));
  expect(inShell('stat -c %U /data/parlour.db', { volume })).toBe('node');
});
