import { expectAccessible } from './support/accessibility.ts';
import { startGame } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

test('a meaning opens over the game, hears no moves, outlasts a refresh and keeps the draft', async ({
  page,
}) => {
  await startGame(page, 'adagrams');
  const game = page.url();
  await page.request.post(`${game}/hint`, { form: { level: 'move' } });
  await page.reload();
  const word = await page.locator('[data-hint]').getAttribute('data-hint');
  await page.keyboard.type(word);
  const [link, sheet] = [page.locator('#coach a.word'), page.getByRole('dialog', { name: word })];

  await link.click();
  await expect(sheet.getByRole('heading')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  // As a live table does when someone else moves.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener('turbo:load', () => resolve());
        window.Turbo.visit(location.href, { action: 'replace' });
      }),
  );
  await expect(sheet.getByRole('heading')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(sheet).toBeHidden();

  await link.click();
  await expect(sheet).toBeVisible();
  await page.goBack();
  await expect(sheet).toBeHidden();

  await link.press('Enter');
  await sheet.getByRole('button', { name: 'Close' }).click();
  await expect(link).toBeFocused();
  await expect(page).toHaveURL(game);
  await expect(page.locator('main')).toHaveAttribute('data-turn', '0');
  await expect(page.locator('#move')).toHaveValue(new RegExp(`^${word}$`, 'i'));
  // No sheet has left an entry behind in the history.
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Choose a game' })).toBeVisible();
});
