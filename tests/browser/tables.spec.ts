import { startPostgres } from '../../scripts/postgres.ts';
import { freePort } from '../../scripts/server-process.ts';
import { Site } from '../support/site.ts';
import { emptyDatabase } from '../support/database.ts';
import { expectAccessible } from './support/accessibility.ts';
import { isOver, move } from './support/actions.ts';
import { expect, test, watchForErrors } from './support/fixtures.ts';
import { players } from './support/players.ts';
import { searchable, secretsKeptFrom } from './support/secrets.ts';
import { startSeededServer } from './support/seeded-server.ts';

/** A browser of its own, which records every page that it is sent. */
async function openBrowser(browser, baseURL, options) {
  const context = await browser.newContext({ baseURL, reducedMotion: 'reduce', ...options });
  const page = await context.newPage();
  const received = [];
  page.on('response', (response) => {
    if (response.headers()['content-type']?.includes('html'))
      received.push(response.text().catch(() => ''));
  });
  return Object.assign(page, { received, expectNoErrors: watchForErrors(context) });
}

async function sitDown(host, friend, kind, preset) {
  await host.goto(`play/${kind}`);
  if (preset) await host.locator(`[name=preset][value=${preset}]`).check();
  await host.getByRole('button', { name: 'Invite friends' }).click();
  await friend.goto(
    new URL(await host.getByLabel('Invite friends with this link').inputValue()).pathname,
  );
  await friend.getByLabel('Your name').fill('Bob');
  await friend.getByRole('button', { name: 'Join the table' }).click();
  await expect(host.locator('.members')).toContainText('Bob');
  await host.getByRole('button', { name: 'Start the game' }).click();
  await expect(host).toHaveURL(/\/games\//);
}

const newlySentTo = async (page) => searchable((await Promise.all(page.received.splice(0))).join());

const canMove = (page) => page.locator('#move').isVisible();

/** Neither browser is ever reloaded: each learns of its turn from its stream. */
async function playTable(pages, kind, settings) {
  const { type, preset } = players.find((player) => player.kind === kind);
  await sitDown(...pages, kind, preset);
  await expect(pages[1]).toHaveURL(/\/games\//);
  const backstage = await new Site().open({}, { settings });
  // A hidden word may happen to be one that the page already had, such as "resign".
  const onPages = () => Promise.all(pages.map(async (page) => searchable(await page.content())));
  let innocent = [];
  const sought = [];
  try {
    for (;;) {
      const { referee, state, puzzle } = await backstage.peek(pages[0].url());
      const [mover] = referee.rules.toAct(state);
      if (mover === undefined) break;
      await expect(pages[mover].locator('#move')).toBeVisible();

      for (const [seat, page] of pages.entries()) {
        await expect.poll(() => page.received.length, { intervals: [10] }).toBeGreaterThan(0);
        const seen = await newlySentTo(page);
        const secrets = secretsKeptFrom[kind](state, seat).filter(
          (secret) => !secret.test(innocent[seat]),
        );
        expect(secrets.filter((secret) => secret.test(seen))).toEqual([]);
        expect(seen).not.toContain(puzzle.seed);
        sought.push(...secrets);
      }
      if (kind === 'adagrams') innocent = await onPages();
      await move(pages[mover], () => type(pages[mover]));
    }
  } finally {
    await backstage.close();
  }
  for (const page of pages) {
    await expect(page.locator('#result')).toBeVisible();
    page.expectNoErrors();
  }

  // The control: the last pages give every secret away, so the same search must now find them all.
  const revealed = (await Promise.all(pages.map(newlySentTo))).join();
  expect(sought).not.toEqual([]);
  expect(sought.filter((secret) => !secret.test(revealed))).toEqual([]);
}

for (const kind of Object.keys(secretsKeptFrom)) {
  test(`two browsers play ${kind}, and neither is sent the other’s secrets`, async ({
    browser,
    site,
  }) => {
    const pages = [await openBrowser(browser, site.url), await openBrowser(browser, site.url)];
    test.slow();
    await playTable(pages, kind, site.database.settings);

    await pages[1].getByRole('button', { name: 'Offer a rematch' }).click();
    await pages[0].getByRole('button', { name: 'Join the rematch' }).click();
    await expect(pages[1].locator('.members strong')).toHaveCount(2);
    for (const page of pages) await page.context().close();
  });
}

test('a table works across two server processes on one PostgreSQL', async ({ browser }) => {
  const postgres = await startPostgres();
  const settings = { DATABASE_URL: postgres.url };
  const servers = await Promise.all([startSeededServer(settings), startSeededServer(settings)]);
  try {
    const pages = await Promise.all(servers.map(({ url }) => openBrowser(browser, url)));
    await playTable(pages, 'adagrams', settings);
    for (const page of pages) await page.context().close();
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await postgres.remove();
  }
});

test('a table survives a reload and a restart, and keeps what is being typed', async ({
  browser,
}) => {
  const database = await emptyDatabase(null);
  const settings = { ...database.settings, PORT: String(await freePort()) };
  let server = await startSeededServer(settings);
  const skip = (page) => move(page, () => page.getByRole('button', { name: /Skip/ }).click());
  try {
    const [ann, bob] = [
      await openBrowser(browser, server.url),
      await openBrowser(browser, server.url),
    ];
    await sitDown(ann, bob, 'adagrams');
    await expect(bob).toHaveURL(/\/games\//);
    await bob.reload();
    await bob.locator('#move').fill('half');
    const board = await bob.locator('#board').textContent();

    await server.stop();
    server = await startSeededServer(settings);
    await skip(ann);
    await expect.poll(() => bob.locator('#board').textContent()).not.toBe(board);
    await expect(bob.locator('#move')).toHaveValue('half');
    await expect(bob.locator('#move')).toBeFocused();

    await expectAccessible(ann);
    await skip(bob);
    await expect.poll(() => canMove(ann)).toBe(true);
    expect(await isOver(ann)).toBe(false);
    for (const page of [ann, bob]) await page.context().close();
  } finally {
    await server.stop();
    database.remove();
  }
});

test('a hidden tab closes its stream, and catches up when it is shown', async ({
  browser,
  site,
  page,
}) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  await page.goto('play/wheel');
  const opening = page.waitForResponse(/\/events$/);
  await page.getByRole('button', { name: 'Invite friends' }).click();
  await opening;
  await expectAccessible(page);
  const closing = page.waitForEvent('requestfailed', (request) =>
    request.url().endsWith('/events'),
  );
  await setHidden(true);
  await closing;

  const friend = await openBrowser(browser, site.url, { javaScriptEnabled: false });
  await friend.goto(page.url());
  await friend.getByRole('button', { name: 'Join the table' }).click();
  await expect(page.locator('.members strong')).toHaveCount(1);
  await setHidden(false);
  await expect(page.locator('.members strong')).toHaveCount(2);

  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page).toHaveURL(/\/games\//);
  await friend.getByRole('link', { name: 'Refresh' }).click();
  await expect(friend.locator('main')).toHaveAttribute('data-status', 'playing');
  await friend.context().close();
});
