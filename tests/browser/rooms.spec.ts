import { startServer } from '../../scripts/server-process.ts';
import { withDatabase } from '../faults/support/audit.ts';
import { emptyDatabase } from '../support/database.ts';
import { codesIn, party, wait } from '../support/rooms.ts';
import { Site } from '../support/site.ts';
import { expectAccessible } from './support/accessibility.ts';
import { move } from './support/actions.ts';
import { test as base, expect, watchForErrors } from './support/fixtures.ts';
import { PHONE } from './support/phone.ts';

const SCREEN = { viewport: { width: 1920, height: 1080 } };
const DAY_MS = 86_400_000;

const test = base.extend({
  /** Opens a page on a device of its own. */
  device: async ({ browser }, use) => {
    const [contexts, checks] = [[], []];
    await use(async (baseURL, options) => {
      const context = await browser.newContext({ baseURL, reducedMotion: 'reduce', ...options });
      contexts.push(context);
      checks.push(watchForErrors(context));
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    for (const expectNoErrors of checks) expectNoErrors();
  },
  /** A real process, which can be killed and started again at the same address. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  server: async ({}, use) => {
    const database = await emptyDatabase(null);
    const settings = { ...database.settings, RANDOM_SOURCE: 'local' };
    let running = await startServer(settings);
    const { url } = running;
    await use({
      url,
      database,
      kill: () => running.stop('SIGKILL'),
      async restart() {
        running = await startServer({ ...settings, PORT: new URL(url).port });
      },
    });
    await running.stop('SIGKILL');
    await database.remove();
  },
});

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const expectMain = (page, name, value, options) =>
  expect(page.locator('main')).toHaveAttribute(`data-${name}`, value, options);

async function expectRacing(phone, round, turn) {
  await expect(phone.locator('#progress')).toHaveText(`Round ${round} of 2`);
  await expectMain(phone, 'turn', String(turn));
}

/** From the home page to the lobby. Gives the room's code. */
async function host(screen) {
  await screen.goto('/');
  await press(screen, 'Host a party');
  return screen.locator('.screen-code').getAttribute('data-code');
}

async function join(phone, code, name) {
  await phone.goto('/join');
  await phone.getByLabel('Your code').fill(code);
  await phone.getByLabel('Your name').fill(name);
  await press(phone, 'Play');
  await expect(phone.locator('#own-name')).toHaveText(name);
}

async function start(screen, format, choices) {
  await screen.locator(`#format-${format}`).check();
  for (const [name, value] of Object.entries(choices))
    await screen.locator(`select[name=${name}]`).selectOption(value);
  await screen.locator('#start').click();
}

async function manage(screen, list, name, button) {
  if (!(await screen.locator('#manage').isVisible()))
    await screen.locator('#host-menu > summary').click();
  await screen.getByLabel(list, { exact: true }).selectOption({ label: name });
  await press(screen, button);
}

/** A headless page is never hidden, so it is told that it is. */
const setAsleep = (phone, value) =>
  phone.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

async function secondsOn(page) {
  const [minutes, seconds] = (await page.getByRole('timer').textContent()).split(':');
  return 60 * Number(minutes) + Number(seconds);
}

test('a race goes from the home page to the podium, whatever befalls it', async ({
  device,
  server,
}) => {
  const screen = await device(server.url, SCREEN);
  const [ann, bob, cy] = await Promise.all([0, 1, 2].map(() => device(server.url, PHONE)));
  await bob.clock.setSystemTime(Date.now() + 3 * DAY_MS);

  const codesFor = (phone) => withDatabase(server.database, (db) => codesIn(db, phone.url()));
  const guess = (phone, code) => move(phone, () => phone.keyboard.type(`${code}\n`));

  const code = await host(screen);
  const screenPath = screen.url();
  await join(ann, code, 'Ann');
  await join(bob, code, 'Bob');
  await expect(screen.locator('#guest-list li')).toHaveText(['Ann', 'Bob']);
  await expectAccessible(screen);

  await test.step('the host’s menu leaves the choices as they were', async () => {
    await screen.locator('select[name=seconds]').selectOption('300');
    await screen.locator('#host-menu > summary').click();
    await press(screen, 'Lock the room');
    await press(screen, 'Unlock the room');
    await expect(screen.locator('#lock')).toHaveText('Lock the room');
    await screen.keyboard.press('Escape');
    await expect(screen.locator('select[name=seconds]')).toHaveValue('300');
  });

  await start(screen, 'race', { kind: 'mastermind', rounds: '2' });
  for (const phone of [ann, bob]) await expectRacing(phone, 1, 0);
  const { wrong } = await codesFor(ann);

  await test.step('a late arrival waits', async () => {
    await join(cy, code, 'Cy');
    await expectMain(cy, 'place', 'late');
    await expect(screen.locator('#screen-news')).toHaveText('1 more joins the next round');
  });

  await test.step('a phone whose date is wrong counts down with the screen', async () => {
    const first = await secondsOn(bob);
    await expect.poll(() => secondsOn(bob)).toBeLessThan(first);
    const gap = async () => Math.abs((await secondsOn(bob)) - (await secondsOn(screen)));
    await expect.poll(gap).toBeLessThan(10);
  });

  await test.step('a killed server loses no move, and keeps its deadline', async () => {
    const deadline = await screen.getByRole('timer').getAttribute('data-ends');
    await guess(ann, wrong);
    await expect(screen.locator('#cut-off')).toBeHidden();
    await server.kill();
    for (const page of [screen, cy]) await expect(page.locator('#cut-off')).toBeVisible();
    await bob.keyboard.type(`${wrong}\n`);
    await expect(bob.locator('#trouble button')).toBeVisible();
    await server.restart();
    await ann.reload();
    await expectRacing(ann, 1, 1);
    await expect(ann.locator('.mm-played')).toContainText(wrong);
    await expect(ann.getByRole('timer')).toHaveAttribute('data-ends', deadline);
    // Neither Bob nor the host does anything.
    await expectRacing(bob, 1, 1);
    await expect(screen.locator('#lane-2 progress')).not.toHaveAttribute('value', '0');
    for (const page of [screen, cy]) await expect(page.locator('#cut-off')).toBeHidden();
  });

  await test.step('a pause covers the boards', async () => {
    await press(screen, 'Pause');
    await expect(ann.locator('#paused')).toBeVisible();
    await expectAccessible(ann);
    await press(screen, 'Resume');
    for (const phone of [ann, bob]) await expect(phone.locator('#paused')).toHaveCount(0);
  });

  await test.step('phones that miss the end of a round come back to the next', async () => {
    await setAsleep(ann, true);
    await bob.context().setOffline(true);
    await press(screen, 'End the round');
    await expectMain(screen, 'stage', 'results');
    await press(screen, 'Next round');
    await expectRacing(cy, 2, 0);
    for (const phone of [ann, bob]) await expectRacing(phone, 1, 1);
    await setAsleep(ann, false);
    await bob.context().setOffline(false);
    for (const phone of [ann, bob]) await expectRacing(phone, 2, 0);
  });

  await test.step('the host removes a player, lets them back in, and hands over', async () => {
    await manage(screen, 'Players', 'Cy', 'Remove');
    await expectMain(cy, 'place', 'removed');
    await expect(screen.locator('#lanes li')).toHaveCount(2);
    await manage(screen, 'Removed', 'Cy', 'Let back in');
    await expectMain(cy, 'place', 'late');
    await expect(screen.locator('#removed-form')).toHaveCount(0);
    await manage(screen, 'Players', 'Ann', 'Hand over');
    await ann.getByRole('link', { name: 'Host’s controls' }).click();
    await press(ann, 'Lock the room');
    await expect(screen.locator('.screen-corner')).toContainText('The room is locked');
    await expectAccessible(ann);
    await ann.getByRole('link', { name: 'Back to your game' }).click();
    await expectRacing(ann, 2, 0);
  });

  await test.step('with the screen closed, the round ends and the podium follows', async () => {
    await screen.goto('about:blank');
    const codes = await codesFor(ann);
    await guess(ann, codes.right);
    await guess(bob, codes.wrong);
    await bob.keyboard.type(`${codes.right}\n`);
    await expectMain(bob, 'place', 'results');
    // The one wait for a real clock: the results' 15 seconds.
    await expectMain(ann, 'place', 'podium', { timeout: 60_000 });
    await expect(ann.getByRole('heading', { level: 1 })).toHaveText('You won!');
    await expect(bob.locator('#news')).toContainText('You’re 2nd');
  });

  await screen.goto(screenPath);
  await expect(screen.locator('.screen-steps .screen-name')).toHaveText(['Ann', 'Bob']);
  await expectAccessible(screen);
  await expectAccessible(ann);
});

test('a long address breaks only between its parts', async ({ device }) => {
  const pieces = ['games', '.saintbartholomewsprimary', '.example', ':8080', '/join'];
  const site = await new Site().open({ BASE_URL: `http://${pieces.slice(0, -1).join('')}` });
  try {
    const screen = await device(site.url, SCREEN);
    const { host, room } = await party(site);
    const [name, value] = host.cookie.split('=');
    await screen.context().addCookies([{ name, value, url: site.url }]);
    /** Each run of text, once for every line that it is on. */
    const runs = async () => {
      await screen.goto(`${room}/screen`);
      return screen.locator('.join-address').evaluate(({ childNodes }) =>
        [...childNodes].flatMap((node) => {
          const range = document.createRange();
          range.selectNodeContents(node);
          return node.data ? [...range.getClientRects()].map(() => node.data) : [];
        }),
      );
    };
    expect(await runs()).toEqual(pieces);
    await host.submit(`${room}/start`);
    expect(await runs()).toEqual(pieces);
  } finally {
    await site.close();
  }
});

test('a phone with JavaScript off sets a secret, and takes a turn in a show', async ({
  device,
  site,
}) => {
  // The clock stands still unless the test moves it.
  wait(site, 0);
  const screen = await device(site.url, SCREEN);
  const ann = await device(site.url, { ...PHONE, javaScriptEnabled: false });
  const bob = await device(site.url, PHONE);
  const refresh = () => ann.getByRole('link', { name: 'Refresh' }).click();
  const code = await host(screen);
  await join(ann, code, 'Ann');
  await join(bob, code, 'Bob');

  await start(screen, 'setter', { setterKind: 'hangman', rounds: '1' });
  await expect(bob.locator('#news')).toContainText('Ann is thinking of a secret');
  await refresh();
  await ann.getByLabel('Your secret word or phrase').fill('banana');
  await ann.getByLabel('A clue').fill('A fruit');
  await press(ann, 'Start the race');
  await expect(screen.locator('.screen-clue')).toHaveText('Clue: A fruit');
  await expectMain(bob, 'turn', '0');
  await expectAccessible(screen);
  await bob.keyboard.type('ban');
  await expect(screen.locator('.screen-answer')).toContainText('banana');
  await expect(screen.locator('.screen-remark')).toHaveText('Ann set it, and earns 500 points.');
  await expectAccessible(screen);
  await press(screen, 'To the podium');

  await start(screen, 'show', { rounds: '1', turnSeconds: '60' });
  await expectMain(bob, 'game', 'wheel');
  await refresh();
  await move(ann, () => press(ann, 'Spin'));
  await expect(screen.locator('.show-stage')).toContainText(/Ann sp[ui]n/);
  await expectAccessible(screen);

  const bobsSpin = bob.locator('#spin:not([aria-disabled])');
  await expect(bobsSpin).toHaveCount(0);
  wait(site, 60);
  await refresh();
  await move(bob, () => bobsSpin.click());
  await expect(screen.locator('.show-stage')).toContainText(/Bob sp[ui]n/);
  await expectAccessible(bob);
});
