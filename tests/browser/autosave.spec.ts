import { expect, test } from './support/fixtures.ts';
import { PHONE } from './support/phone.ts';

test.use(PHONE);

const TOO_LONG = 'n'.repeat(41);

/** Opens a lobby as a guest, and gives a function that seats a friend in it. */
async function openLobby(page, site) {
  await page.goto('play/adagrams');
  await page.getByRole('button', { name: 'Invite friends' }).click();
  await page.waitForURL(/tables\//);
  const path = new URL(page.url()).pathname;
  return async (name) => {
    await site.visitor().post(`${path}/join`, { name });
    await expect(page.locator('#lobby')).toContainText(name);
  };
}

test('a name is saved when typing pauses, and typing carries on', async ({ page, site }) => {
  const seat = await openLobby(page, site);
  const field = page.getByLabel('Your name');
  await field.pressSequentially('Ann');
  await expect(page.locator('.members')).toContainText('Ann');
  await page.keyboard.press('ArrowLeft');
  await seat('Bob');
  await page.keyboard.type('to');
  await expect(field).toHaveValue('Anton');
  await expect(page.locator('.members')).toContainText('Anton');
  await expect(field).toBeFocused();
});

test('leaving waits for the save, which would seat the guest again', async ({
  page,
  site,
  intercept,
}) => {
  await openLobby(page, site);
  let release;
  const pressed = new Promise((resolve) => (release = resolve));
  const steps = [];
  await intercept('**/join', async (route) => {
    await pressed;
    const response = await route.fetch({ maxRedirects: 0 });
    steps.push('saved');
    await route.fulfill({ response });
  });
  page.on('request', (request) => request.url().endsWith('/leave') && steps.push('leaving'));
  await page.getByLabel('Your name').fill('Ann');
  await page.getByRole('button', { name: 'Leave the table' }).tap();
  release();
  await expect.poll(() => steps).toEqual(['saved', 'leaving']);
});

test('a refused name is explained once the field is left', async ({ page, site }) => {
  const seat = await openLobby(page, site);
  const field = page.getByLabel('Your name');
  const refused = page.waitForResponse('**/join');
  await field.fill(TOO_LONG);
  await (await refused).finished();
  await seat('Bob');
  await expect(page.locator('#name-error')).toHaveCount(0);

  await page.keyboard.press('Tab');
  await expect(page.locator('#name-error')).toBeInViewport();
  await seat('Cy');
  await expect(field).toHaveAccessibleDescription(/at most 40/);
  await expect(field).toHaveValue(TOO_LONG);
  await expect(field).not.toBeFocused();

  await field.fill('Ann');
  await expect(page.locator('.members')).toContainText('Ann');
  await expect(page.locator('#name-error')).toHaveCount(0);
  await expect(field).not.toHaveAttribute('aria-invalid');
});

test('a refused name holds the start back until it is mended', async ({ page, site }) => {
  const seat = await openLobby(page, site);
  await seat('Bob');
  await page.getByLabel('Your name').fill(TOO_LONG);
  await page.getByRole('button', { name: 'Start the game' }).tap();
  await expect(page.locator('#name-error')).toBeInViewport();
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.getByLabel('Your name').fill('Ann');
  await page.getByRole('button', { name: 'Start the game' }).tap();
  await expect(page.locator('.ada-people')).toContainText('Ann');
});

test('a name that could not be sent is reported, and sent again', async ({
  page,
  site,
  intercept,
}) => {
  await openLobby(page, site);
  await intercept('**/join', (route) => route.abort());
  await page.getByLabel('Your name').fill('Ann');
  await page.keyboard.press('Tab');
  await expect(page.locator('#trouble')).toContainText('not sent');
  await page.unroute('**/join');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('.members')).toContainText('Ann');
});
