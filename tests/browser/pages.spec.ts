import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { expectAccessible } from './support/accessibility.ts';
import { showMore, signUp, startGame } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { players } from './support/players.ts';
import { skipToEnd } from './support/skip-to-end.ts';

async function checkEach(page, paths) {
  for (const path of paths) {
    await page.goto(path);
    await expectAccessible(page);
  }
}

test('a visitor’s pages are accessible, with and without errors', async ({ page }) => {
  await checkEach(page, [
    '',
    'login',
    'forgot-password',
    'reset-password/expired',
    'nowhere',
    'signup',
  ]);
  await page.getByRole('button', { name: 'Sign up' }).click();
  await expect(page.getByLabel('E-mail address')).toBeFocused();
  await expectAccessible(page);
});

test('an account’s pages are accessible, even with the longest name', async ({ page, site }) => {
  const email = await signUp(page, 'W'.repeat(40));
  await startGame(page, 'mastermind');
  const printed = execFileSync(
    process.execPath,
    [resolve('dist/cli.js'), 'reset-password', email],
    {
      cwd: tmpdir(),
      env: site.database.settings,
    },
  );
  await checkEach(page, [
    '',
    'daily/archive',
    'profile',
    /reset-password\/\w+/.exec(printed)[0],
    'settings',
  ]);
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(page.getByRole('alert').first()).toContainText('current password');
  await expectAccessible(page);
});

test('every game is replayed once it is over, and the profile shows them all', async ({
  page,
  site,
}) => {
  test.slow();
  await signUp(page);
  for (const { kind, preset } of players) {
    await startGame(page, kind, preset);
    await skipToEnd(page, site);
    await showMore(page);
    await page.getByRole('link', { name: 'Replay' }).click();
    await expect(page.locator('.stepper')).toContainText('The start');
    await page.keyboard.press('ArrowRight');
    await expect(page.locator('.stepper')).toContainText('Move 1 of');
    await expectAccessible(page);
  }
  await page.goto('profile');
  await expect(page.locator('.history tbody tr')).toHaveCount(players.length);
  await expect(page.locator('.stat-cards > .card')).toHaveCount(players.length);
  await expectAccessible(page);
});

test.describe('in Tokyo', () => {
  test.use({ timezoneId: 'Asia/Tokyo', colorScheme: 'light' });

  test('the time zone is detected, and a chosen theme beats the device’s', async ({ page }) => {
    await signUp(page);
    await page.goto('settings');
    await expect(page.getByLabel('Time zone')).toHaveValue('Asia/Tokyo');
    await page.getByLabel('Theme').selectOption('dark');
    await page.getByRole('button', { name: 'Save preferences' }).click();
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(25, 22, 19)');
  });
});
