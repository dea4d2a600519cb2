import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { startPostgres } from '../../scripts/postgres.ts';
import { freePort } from '../../scripts/server-process.ts';
import { type } from '../browser/games/wheel.ts';
import { move, PASSWORD, signUp } from '../browser/support/actions.ts';
import { watchForErrors } from '../browser/support/fixtures.ts';
import { startSeededServer } from '../browser/support/seeded-server.ts';
import { startNginx } from './support/nginx.ts';
import { startPgBouncer } from './support/pgbouncer.ts';
import { logOf } from './support/visit.ts';

/** The script sets the other, when a first game's example is put away. */
const serversCookies = async (page) =>
  (await page.context().cookies()).filter(({ name }) => name !== 'example');

let folder, server;
test.beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'parlour-proxy-'))));
test.afterEach(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

/** A browser of its own, which notes every request that fails or leaves the site. */
async function openBrowser(browser, site, problems) {
  const context = await browser.newContext({ baseURL: `${site}/` });
  context.on('response', (response) => {
    if (response.status() >= 400 || !response.url().startsWith(`${site}/`))
      problems.push(`${response.status()} ${response.url()}`);
  });
  return Object.assign(await context.newPage(), { expectNoErrors: watchForErrors(context) });
}

/** Neither page is reloaded, so each can learn of the other only by itself. */
async function playAtATable(browser, site) {
  const problems = [];
  const host = await openBrowser(browser, site, problems);
  const friend = await openBrowser(browser, site, problems);
  await signUp(host);
  await host.goto('play/wheel');
  await host.getByRole('button', { name: 'Invite friends' }).click();
  await friend.goto(await host.getByLabel('Invite friends with this link').inputValue());
  await friend.getByLabel('Your name').fill('Bob');
  await friend.getByRole('button', { name: 'Join the table' }).click();
  await expect(host.locator('.members')).toContainText('Bob');
  await host.getByRole('button', { name: 'Start the game' }).click();
  await expect(friend).toHaveURL(/\/games\//);

  await expect(host.locator('#move')).toBeVisible();
  await expect(friend.locator('#move')).toBeHidden();
  while (await host.locator('#move').isVisible()) await move(host, () => type(host));
  await expect(friend.locator('#move, main:not([data-status=playing])')).toBeVisible();

  expect(await host.evaluate(() => getComputedStyle(document.body).margin)).toBe('0px');
  expect(problems).toEqual([]);
  for (const page of [host, friend]) page.expectNoErrors();
  await friend.context().close();
  return host;
}

for (const [name, path, edits] of [
  ['at the root', '', []],
  ['at a sub-path', '/parlour', [['location / {', 'location /parlour {']]],
  [
    'at a sub-path that it cuts off',
    '/arcade/parlour',
    [
      ['location / {', 'location /arcade/parlour/ {'],
      ['http://parlour;', 'http://parlour/;'],
    ],
  ],
]) {
  test.describe(`behind nginx with TLS, ${name}`, () => {
    let nginx, port, site, settings;
    test.beforeEach(async () => {
      port = await freePort();
      site = `https://parlour.test:${port}${path}`;
      const PORT = String(await freePort());
      settings = { PORT, DATA_DIR: folder, BASE_URL: site, TRUST_PROXY: '1' };
      server = await startSeededServer(settings);
      nginx = await startNginx(folder, [
        ['listen 443', `listen 127.0.0.1:${port}`],
        ['127.0.0.1:3000', `127.0.0.1:${PORT}`],
        ...edits,
      ]);
    });
    test.afterEach(() => nginx.stop());

    test('tables are live, and a Secure login outlasts a restart', async ({ browser }) => {
      const page = await playAtATable(browser, site);
      // Polling would also pass the above, so see an event come through.
      const event = await page.evaluate(() => {
        const stream = new EventSource(document.querySelector('main').dataset.live);
        return new Promise((resolve) => (stream.onmessage = ({ data }) => resolve(data))).finally(
          () => stream.close(),
        );
      });
      expect(event).toBe('changed');

      const [cookie, ...others] = await serversCookies(page);
      expect(others).toEqual([]);
      expect(cookie).toMatchObject({ secure: true, httpOnly: true, path: path || '/' });
      expect(cookie.expires).toBeGreaterThan(Date.now() / 1000 + 30 * 86_400);

      expect(await server.stop()).toBe(0);
      server = await startSeededServer(settings);
      await page.goto('profile');
      await expect(page.getByRole('heading', { level: 1 })).toContainText('Ann');
      await page.context().close();
    });

    test('each client has its own limits, whatever address it claims', async () => {
      async function logIn(localAddress, claimed) {
        const post = request(`https://127.0.0.1:${port}${path}/login`, {
          method: 'POST',
          localAddress,
          servername: 'parlour.test',
          ca: nginx.certificate,
          headers: {
            'Content-Type': 'application/x-www-form-urlencoded',
            'X-Forwarded-For': claimed,
          },
        });
        post.end(String(new URLSearchParams({ email: 'ann@example.com', password: PASSWORD })));
        return (await once(post, 'response'))[0].resume().statusCode;
      }
      for (let tries = 1; tries <= 10; tries++)
        expect(await logIn('127.0.0.2', `192.0.2.${tries}`)).toBe(422);
      expect(await logIn('127.0.0.2', '192.0.2.99')).toBe(429);
      expect(await logIn('127.0.0.3', '127.0.0.2')).toBe(422);

      await expect
        .poll(() => logOf(server).flatMap(({ client }) => client ?? []))
        .toEqual([...Array(11).fill('127.0.0.2'), '127.0.0.3']);
    });
  });
}

const warningsOf = (instance) =>
  logOf(instance).flatMap(({ level, msg }) => ([40, 'warn'].includes(level) ? msg : []));

/** Two browsers, neither ever reloaded, sit down to Pirate Ship, and one sees the other resign. */
async function followEachOther(browser, [hostSite, friendSite]) {
  const host = await openBrowser(browser, hostSite, []);
  const friend = await openBrowser(browser, friendSite, []);
  await host.goto('play/pirate-ship');
  await host.locator('[name=preset][value=fleet]').check();
  await host.getByRole('button', { name: 'Invite friends' }).click();
  const link = await host.getByLabel('Invite friends with this link').inputValue();
  await friend.goto(new URL(link).pathname);
  await friend.getByLabel('Your name').fill('Bob');
  await friend.getByRole('button', { name: 'Join the table' }).click();
  await expect(host.locator('.members')).toContainText('Bob');
  await host.getByRole('button', { name: 'Start the game' }).click();
  await expect(friend).toHaveURL(/\/games\//);

  // A poll that finds nothing new leaves a refusal, and the text that was refused, as they are.
  await host.locator('#move').fill('NOWHERE');
  await host.locator('#move').press('Enter');
  await expect(host.locator('#move-error')).not.toBeEmpty();
  for (let polls = 0; polls < 2; polls++) await host.waitForResponse(/\/games\/[^/]+$/);
  await expect(host.locator('#move-error')).not.toBeEmpty();
  await expect(host.locator('#move')).toHaveValue('NOWHERE');

  await friend.locator('#resign summary').click();
  await friend.getByRole('button', { name: 'Resign this game' }).click();
  await expect(host.locator('main')).toHaveAttribute('data-status', 'won');
  for (const page of [host, friend]) {
    page.expectNoErrors();
    await page.context().close();
  }
}

test('behind a proxy that buffers streams, a table polls', async ({ browser }) => {
  const [port, PORT] = [await freePort(), String(await freePort())];
  const site = `https://parlour.test:${port}`;
  server = await startSeededServer({ PORT, DATA_DIR: folder, BASE_URL: site, TRUST_PROXY: '1' });
  const nginx = await startNginx(folder, [
    ['listen 443', `listen 127.0.0.1:${port}`],
    ['127.0.0.1:3000', `127.0.0.1:${PORT}`],
    // nginx then holds events until it has enough to compress.
    ['location / {', 'location / { proxy_ignore_headers X-Accel-Buffering; gzip on; gzip_types *;'],
  ]);
  try {
    await followEachOther(browser, [site, site]);
    expect(warningsOf(server)).toEqual([expect.stringContaining('buffering')]);
  } finally {
    await nginx.stop();
  }
});

test('two instances behind PgBouncer poll, and each log says so once', async ({ browser }) => {
  const postgres = await startPostgres();
  const started = [];
  try {
    const pgbouncer = await startPgBouncer(folder, postgres.url);
    started.push(pgbouncer);
    for (let count = 0; count < 2; count++)
      started.push(await startSeededServer({ DATABASE_URL: pgbouncer.url }));
    const instances = started.slice(1);
    await followEachOther(
      browser,
      instances.map(({ url }) => url),
    );
    for (const instance of instances)
      expect(warningsOf(instance)).toEqual([expect.stringContaining('PgBouncer')]);
  } finally {
    for (const program of started.reverse()) await program.stop();
    await postgres.remove();
  }
});

test('plain HTTP under a LAN host name works, with no setting for it', async ({ browser }) => {
  server = await startSeededServer({ DATA_DIR: folder });
  const page = await playAtATable(browser, server.url.replace('127.0.0.1', 'games-box'));
  // Browsers treat localhost as secure, which is why the other browser tests cannot show this.
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(await serversCookies(page)).toMatchObject([{ secure: false }]);
});
