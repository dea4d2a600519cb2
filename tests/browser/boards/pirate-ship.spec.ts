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
