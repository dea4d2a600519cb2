import { expectAccessible } from './support/accessibility.ts';
import { signUp } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ viewport: { width: 360, height: 640 } });

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test('a teacher makes cards, and one child hands the computer to the next', async ({ page }) => {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await signUp(page, 'Tess');
  await page.getByRole('link', { name: 'Make a club' }).click();
  await page.getByLabel('The club’s name').fill('Owls');
  await press('Make the club');
  await page.getByLabel('Their names').fill('Annabel\nBen');
  await expectAccessible(page);
  await press('Make their cards');
  await expect(page.locator('[data-code]')).toHaveCount(2);
  const code = await page.locator('[data-code]').first().getAttribute('data-code');

  await page.getByRole('link', { name: 'Done' }).click();
  await page.getByRole('link', { name: 'People' }).click();
  await page.getByRole('checkbox', { name: 'Ben' }).check();
  await expectAccessible(page);
  await press('New cards');
  await press('Make 1 new card');
  await expect(page.locator('[data-code] h2')).toHaveText(['Ben']);

  await page.goto('/join');
  await page.getByLabel('Your code').fill(code);
  await press('Play');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your move, Annabel');
  await page.getByRole('link', { name: 'Profile' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Annabel');
  expect(await overflow(page)).toBe(0);
  await press('Next player');
  await expect(page.getByLabel('Your code')).toBeFocused();
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Log in');
  await expect(page.locator('body')).not.toContainText('Annabel');
});
