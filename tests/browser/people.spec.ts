import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';

test('a player reports a name, and an admin finds its owner and deals with them', async ({
  page,
  site,
}) => {
  const rude = await site.account({ name: 'W'.repeat(40) });
  await site.crack(rude, await rude.submit('/daily/mastermind'));
  await page.goto('leaderboards');
  await page.getByRole('link', { name: 'Report a name' }).click();
  await page.getByRole('button', { name: 'Report' }).click();
  await expect(page.getByText('Thank you')).toBeFocused();
  await expectAccessible(page);

  const [name, value] = (await site.admin()).cookie.split('=');
  await page.context().addCookies([{ name, value, url: site.url }]);
  await page.goto('admin');
  await page.getByRole('link', { name: '1 report' }).click();
  await expect(page.getByRole('heading', { name: '1 person' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'WWW' }).click();
  await page.getByRole('button', { name: 'Strike' }).click();
  await expect(page.getByText('That result is struck')).toBeFocused();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Get a reset link' }).click();
  await expect(page.getByLabel('Reset link')).toHaveValue(/^http:.*\/reset-password\//);
  await page.reload();
  await expect(page.getByLabel('Reset link')).toHaveCount(0);
  await page.getByText('Delete', { exact: true }).click();
  await page.locator('#powers').getByRole('button', { name: 'Delete for good' }).click();
  await expect(page.locator('#powers')).toHaveCount(0);
  await page.getByRole('link', { name: 'Log', exact: true }).click();
  await expect(page.locator('#log li').first()).toContainText('Deleted');
  await expect(page.locator('#log li', { hasText: 'Made a reset link' })).toHaveCount(1);
  await expectAccessible(page);
});
