import { readFileSync } from 'node:fs';
import { idOf } from '../../support/site.ts';
import { move, startGame } from '../support/actions.ts';
import { expect, test } from '../support/fixtures.ts';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const square = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}(,|$)`) });
const ownSea = (page) => page.locator('#ps-home, #ps-own').getByRole('img');

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** With a finger, which the page must not take for a scroll. */
async function drag(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', await centreOf(square(page, from)));
  await touch('touchMove', await centreOf(square(page, to)));
  await touch('touchEnd');
}

test('pirate-ship: ships are dragged, tapped and keyed about until Ready', async ({ page }) => {
  await startGame(page, 'pirate-ship');
  for (const name of ['A1', 'A3', 'A5', 'A7', 'A9'])
    await move(page, () => square(page, name).tap());

  await move(page, () => drag(page, 'B1', 'G2'));
  await drag(page, 'A3', 'A5');
  await expect(page.locator('#move-error')).toContainText('Frigate would overlap your Brig');
  await expect(page.locator('g[data-ship=Frigate]')).toHaveCSS('transform', 'none');

  await move(page, () => square(page, 'A7').press('Enter'));
  await move(page, () => page.keyboard.press('Enter'));
  await page.keyboard.press('ArrowRight');
  await move(page, () => page.keyboard.press('Enter'));
  await page.reload();
  await move(page, () => button(page, 'Ready').tap());
  await expect(ownSea(page)).toHaveAccessibleName(
    /^Galleon at F2 to J2\. Frigate at A3 to D3\. Brig at A5 to C5\. Schooner at B6 to B8\./,
  );
});

test('pirate-ship: a battle fits a small phone, and a refresh replays no shot', async ({
  page,
}) => {
  await startGame(page, 'pirate-ship');
  await expect(page.locator('.ps')).toBeInViewport({ ratio: 1 });
  await move(page, () => page.keyboard.type('random\n'));
  await expect(page.locator('#move')).not.toBeFocused();
  for (let row = 1; row <= 10; row++) {
    await move(page, () => page.keyboard.type(`c${row}\n`));
    await expect(page.locator('.ps')).toBeInViewport({ ratio: 1 });
  }
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(page.locator('.ps-shot[data-fresh]')).toHaveCount(2);
  await page.reload();
  await expect(page.locator('[data-fresh]')).toHaveCount(0);
});

test('pirate-ship: a fleet half placed in 1.0.0 is played out, and every wreck is drawn', async ({
  page,
  site,
}) => {
  const dump = readFileSync('tests/release/fixtures/1.0.0/sqlite.sql', 'utf8');
  const [, state] = dump.match(
    /'(\{"config"[^']*"fleet":\[\[10,20,30,40,50\],\[46,56,66,76\]\][^']*)'/,
  );
  await startGame(page, 'pirate-ship');
  await site.db.game.update({ where: { id: idOf(page.url()) }, data: { state } });
  await page.reload();
  await page.keyboard.press('Escape');
  await expect(ownSea(page)).toHaveAccessibleName('Galleon at A2 to A6. Frigate at G5 to G8.');
  for (const name of ['C1', 'C3', 'C10']) await move(page, () => square(page, name).tap());
  await move(page, () => button(page, 'Ready').tap());

  // Last ship first, so that each wreck is drawn ahead of those before it.
  for (const cell of JSON.parse(state).sides[1].fleet.flat().reverse()) {
    const name = 'ABCDEFGHIJ'[cell % 10] + (Math.floor(cell / 10) + 1);
    await move(page, () => page.keyboard.type(`${name}\n`));
  }
  await expect(page.locator('#status')).toContainText('You sank the whole fleet in 17 shots.');
  await expect(page.locator('#ps-enemy .ps-water .ps-hull:visible')).toHaveCount(5);
  const heading = page.locator('#ps-enemy h2 span');
  expect(await heading.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
});

test('pirate-ship: the status line is not seen until the shots have landed', async ({ page }) => {
  await startGame(page, 'pirate-ship');
  await move(page, () => page.keyboard.type('random\n'));
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await move(page, () => page.keyboard.type('a1\n'));
  await expect(page.locator('#status')).toHaveCSS('color', 'rgba(0, 0, 0, 0)');
  await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect(page.locator('#status')).not.toHaveCSS('color', 'rgba(0, 0, 0, 0)');
});
