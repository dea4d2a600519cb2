import { expectAccessible } from './support/accessibility.ts';
import { skipExample, startGame } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

const boardBox = (page) => page.locator('#board').boundingBox();

for (const [kind, javaScriptEnabled] of [
  ['mastermind', true],
  ['wheel', true],
  ['pirate-ship', true],
  ['adagrams', true],
  ['hangman', false],
]) {
  test.describe(`in ${kind}, with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('a hint does not move the board, and can be closed and read again', async ({ page }) => {
      await startGame(page, kind);
      const before = await boardBox(page);
      const [ask, hint] = [page.getByText('Hint', { exact: true }), page.locator('#coach p')];
      await ask.click();
      await page.getByRole('button', { name: 'Take the hint' }).click();
      await expect(hint).toBeInViewport({ ratio: 1 });
      expect(await boardBox(page)).toEqual(before);
      await page.getByLabel('Close the hint').click();
      await expect(hint).toBeHidden();
      await skipExample(page);
      await ask.click();
      await expect(hint).toBeVisible();
    });
  });
}

test('each stale move’s notice leaves the board where it is, and can be closed', async ({
  page,
}) => {
  await startGame(page, 'hangman');
  const before = await boardBox(page);
  for (const [turn, move] of ['q', 'z'].entries()) {
    await page.request.post(`${page.url()}/moves`, { form: { turn, move } });
    await page.locator('#key-e').click();
    await expect(page.locator('#notice')).toBeInViewport({ ratio: 1 });
    expect(await boardBox(page)).toEqual(before);
    if (turn === 0) await expectAccessible(page);
    await page.getByLabel('Close the notice').click();
    await expect(page.locator('#notice')).toHaveCount(0);
  }
});
