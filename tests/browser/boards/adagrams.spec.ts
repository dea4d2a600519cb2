import { gather } from '../../support/tables.ts';
import { longestWord } from '../games/adagrams.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { move, skipExample, startGame } from '../support/actions.ts';
import { expect, test } from '../support/fixtures.ts';

test.use({ viewport: { width: 360, height: 640 } });

test('the adagrams rack stays put on a phone, to the last round at a table of six', async ({
  page,
  site,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const friends = Array.from({ length: 5 }, () => site.visitor());
  const table = await gather(friends, 'adagrams');
  await page.goto(table.slice(1));
  await page.getByRole('button', { name: 'Join the table' }).click();
  await expect(page.locator('.members strong')).toHaveCount(6);
  const game = await friends[0].submit(`${table}/start`);
  await expect(page.locator('#rack-1')).toBeVisible();
  await skipExample(page);
  const keys = await page.locator('.ada-keys').boundingBox();

  for (let turn = 0; turn < 4; turn++) {
    const word = await longestWord(page);
    for (const friend of friends) await friend.post(`${game}/moves`, { turn, move: word });
    await move(page, () => page.keyboard.type(`${word}\n`));
  }
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(await page.locator('.ada-keys').boundingBox()).toEqual(keys);
  await expect(page.locator('.ada-keys')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('#round-4 .ada-best')).toBeInViewport();
  await expectAccessible(page);
});

test('an adagrams word waits for its answer, shakes at each refusal, and scores once', async ({
  page,
  intercept,
}) => {
  await startGame(page, 'adagrams');
  const word = await longestWord(page);
  const placed = page.locator('[data-tray] :enabled [data-slot]');
  const fresh = page.locator('#board [data-fresh]');
  await page.keyboard.type(`5${word.slice(0, 2)}`);

  let held, release;
  await intercept('**/moves', (route) => held.then(() => route.continue()));
  for (let refusals = 0; refusals < 2; refusals++) {
    held = new Promise((resolve) => (release = resolve));
    await page.keyboard.press('Enter');
    await expect(placed).toHaveCount(3);
    await expect(fresh).toHaveCount(0);
    release();
    await expect(fresh).toHaveId('open-1');
  }

  await placed.first().click();
  await move(page, () => page.keyboard.type(`${word.slice(2)}\n`));
  await expect(page.locator('#round-1[data-fresh] .ada-link b')).toHaveText([...word]);
  await expect(page.locator('#rack-2')).toHaveAttribute('data-fresh');
  await expect(placed).toHaveCount(0);
  await page.reload();
  await expect(fresh).toHaveCount(0);
});
