import { tap } from './games/mastermind.ts';
import { expectAccessible } from './support/accessibility.ts';
import { playToEnd, showMore, signUp } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copy(page, name = 'Copy') {
  await page.getByRole('button', { name }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('a daily is played, shared, ranked, and sent to a friend as a challenge', async ({
  page,
  browser,
}) => {
  await signUp(page, 'W'.repeat(40));
  await page.getByRole('link', { name: 'Daily' }).click();
  await expect(page).toHaveURL(/daily/);
  await expect(page.getByRole('link', { name: 'Daily' })).toHaveAttribute('aria-current');
  await expectAccessible(page);
  await page.getByRole('button', { name: /Daily Mastermind/ }).click();
  await playToEnd(page, tap);
  expect(await copy(page, 'Share')).toMatch(/^Parlour Mastermind, .*🟩🟩🟩🟩\nhttp/s);
  await expectAccessible(page);

  await showMore(page);
  await page.getByRole('button', { name: 'Challenge a friend' }).click();
  await expect(page).toHaveURL(/challenges/);
  const friend = await (await browser.newContext()).newPage();
  await friend.goto(await copy(page));
  await expectAccessible(friend);
  await friend.getByLabel('Your name').fill('Bob');
  await friend.getByRole('button', { name: 'Accept the challenge' }).click();
  await playToEnd(friend, tap);
  await showMore(friend);
  await friend.getByRole('button', { name: 'Compare results' }).click();
  await expect(friend.locator('.ranking tbody tr')).toHaveCount(2);
  await expectAccessible(friend);
  await friend.context().close();

  await page.getByRole('link', { name: 'Ranks' }).click();
  await expect(page.locator('.own')).toContainText('WWW');
  await expectAccessible(page);
});
