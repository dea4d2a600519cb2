import { expectAccessible } from './support/accessibility.ts';
import { isOver, move, playToEnd, startGame } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { players } from './support/players.ts';

for (const { kind, preset, tap, type } of players) {
  test.describe(kind, () => {
    test('is finished by keyboard alone, and the result takes the focus', async ({ page }) => {
      await startGame(page, kind, preset);
      await playToEnd(page, type);
      await expect(page.locator('#result')).toBeFocused();
    });

    test.describe('on a phone with JavaScript off', () => {
      test.use({
        javaScriptEnabled: false,
        reducedMotion: 'reduce',
        viewport: { width: 375, height: 667 },
      });

      test('is finished by tapping', async ({ page }) => {
        await startGame(page, kind, preset);
        await playToEnd(page, tap);
        await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
      });
    });

    test('is accessible from its rules to its end', async ({ page }) => {
      await page.goto(`play/${kind}`);
      await expectAccessible(page);
      await startGame(page, kind, preset);
      await expectAccessible(page);

      await page.locator('#move').fill('?');
      await page.locator('#move').press('Enter');
      await expect(page.locator('#move-error')).not.toBeEmpty();
      await expectAccessible(page);
      await page.locator('#move').clear();

      for (let moves = 0; moves < 3 && !(await isOver(page)); moves++)
        await move(page, () => tap(page));
      await expectAccessible(page);
      await playToEnd(page, tap);
      await expectAccessible(page);
    });
  });
}
