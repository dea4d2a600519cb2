import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { test } from '@playwright/test';
import { emptyDatabase } from '../support/database.ts';
import { expectAccessible } from './support/accessibility.ts';
import { PASSWORD } from './support/actions.ts';
import { expect } from './support/fixtures.ts';
import { startSeededServer } from './support/seeded-server.ts';

async function fillIn(page, email, name) {
  await page.getByLabel('E-mail address').fill(email);
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
}

test('from the printed link, an operator makes a private site and invites someone', async ({
  page,
  browser,
}) => {
  const database = await emptyDatabase();
  const server = await startSeededServer({ ...database.settings, SIGNUP: 'invite' });
  const parlour = (...words) =>
    execFileSync(process.execPath, [resolve('dist/cli.js'), ...words], {
      cwd: tmpdir(),
      env: database.settings,
      stdio: 'pipe',
    });
  try {
    await page.goto(/http\S+first-admin\S+/.exec(server.output())[0]);
    await expectAccessible(page);
    await fillIn(page, 'ada@example.com', 'Ada');
    await page.getByLabel('Guests').selectOption('off');
    await page.getByRole('button', { name: 'Save who may come in' }).click();
    await expect(page.getByRole('status')).toContainText('is saved');
    await page.getByRole('button', { name: 'Make an invitation' }).click();
    const link = await page.locator('#fresh input').inputValue();
    await expectAccessible(page);

    const cousin = await browser.newPage();
    await cousin.goto(server.url);
    await expect(cousin).toHaveURL(/login$/);
    await cousin.goto(link);
    await fillIn(cousin, 'bo@example.com', 'Bo');
    await expect(cousin.getByRole('heading', { level: 1 })).toContainText('Bo');

    expect(() => parlour('delete-user', 'ada@example.com')).toThrow('no admin');
    parlour('make-admin', ' Bo@Example.com');
    await cousin.reload();
    await expect(cousin.getByRole('link', { name: 'Admin' })).toBeVisible();
    await cousin.close();
  } finally {
    await server.stop();
    await database.remove();
  }
});
