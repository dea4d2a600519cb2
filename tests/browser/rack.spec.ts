import { longestWord, rackLetters } from './games/adagrams.ts';
import { move, startGame } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

const tiles = (page) => page.locator('[data-rack] button');
const spent = (page) => page.locator('[data-rack] [aria-disabled=true]');
const placed = (page) => page.locator('[data-tray] button:enabled');
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function shuffle(page) {
  const before = await rackLetters(page);
  // A shuffle may, rarely, give the same order back.
  await expect(async () => {
    await press(page, 'Shuffle');
    await expect(tiles(page)).not.toHaveText(before, { timeout: 3000 });
  }).toPass();
  await expect(tiles(page)).toHaveCount(10);
  const after = await rackLetters(page);
  expect([...after].sort()).toEqual([...before].sort());
  return after;
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(`the adagrams rack, with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled, reducedMotion: 'reduce' });

    test('a shuffle keeps the word, and tapping and erasing keep the shuffle', async ({ page }) => {
      await startGame(page, 'adagrams');
      const [first] = await rackLetters(page);
      await tiles(page).first().click();
      await expect(spent(page)).toHaveText([first]);

      const order = await shuffle(page);
      await expect(page.locator('#move')).toHaveValue(first);
      await page.locator('[data-rack] [name=add]').last().click();
      await expect(spent(page)).toHaveCount(2);
      await press(page, 'Erase');
      await expect(spent(page)).toHaveText([first]);
      expect(await rackLetters(page)).toEqual(order);
    });

    test('a tap on a placed tile takes back that tile alone', async ({ page }) => {
      await startGame(page, 'adagrams');
      const [first, second, third] = await rackLetters(page);
      for (let used = 1; used <= 3; used++) {
        await page.locator('[data-rack] [name=add]').first().click();
        await expect(spent(page)).toHaveCount(used);
      }
      await expect(placed(page).nth(1)).toHaveAccessibleName(new RegExp(`^Take back ${second}`));
      await placed(page).nth(1).click();
      await expect(page.locator('#move')).toHaveValue(first + third);
      await expect(spent(page)).toHaveText([first, third]);
      await expect(placed(page)).toHaveCount(2);
    });

    test('a tile is spent once, and the word shows what it will score', async ({ page }) => {
      await startGame(page, 'adagrams', 'freestyle');
      for (let used = 1; used <= 7; used++) {
        await page.locator('[data-rack] [name=add]').first().click();
        await expect(spent(page)).toHaveCount(used);
      }
      await spent(page).first().click({ force: true });
      await expect(page.locator('#move')).toHaveValue(/^[A-Z]{7}$/);
      const worth = await page.locator('[data-worth]').textContent();
      await move(page, () => page.locator('#send').click());
      await expect(page.locator('.ada-head strong')).toHaveText(worth);
      await expect(spent(page)).toHaveCount(0);
    });
  });
}

test('of two like adagrams tiles, the one that was tapped is spent, or taken back', async ({
  page,
}) => {
  let twin = -1;
  while (twin < 0) {
    await startGame(page, 'adagrams');
    twin = (await rackLetters(page)).findIndex((letter, i, all) => all.indexOf(letter) < i);
  }
  await tiles(page).nth(twin).click();
  await expect(spent(page)).toHaveCount(1);
  await expect(tiles(page).nth(twin)).toHaveAttribute('aria-disabled', 'true');

  await page.keyboard.type((await rackLetters(page))[twin]);
  await placed(page).first().click();
  await expect(spent(page)).toHaveCount(1);
  await expect(tiles(page).nth(twin)).toHaveAttribute('aria-disabled', 'false');
});

test('a refused word keeps the adagrams rack as it lay, and a skip clears it', async ({ page }) => {
  await startGame(page, 'adagrams');
  const order = await shuffle(page);
  const word = await longestWord(page);
  await page.keyboard.type(`${word}5\n`);
  await expect(page.locator('#move-error')).toContainText('5 isn’t on any tile');
  await expect(spent(page)).toHaveCount(word.length);
  expect(await rackLetters(page)).toEqual(order);

  await move(page, () => press(page, 'Skip this round'));
  await expect(page.locator('#move')).toHaveValue('');
  const hand = (await rackLetters(page)).join(' ');
  await expect(page.locator('#status')).toContainText(`make a word from ${hand}.`);
});
