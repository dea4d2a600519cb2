import jsQR from 'jsqr';
import { codeAt } from '../support/authenticator.ts';
import { expectAccessible } from './support/accessibility.ts';
import { PASSWORD, signUp } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

/** Reads the QR code as the browser draws it. */
async function scan(page) {
  const picture = (await page.locator('.qr').screenshot()).toString('base64');
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
    );
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    return { pixels: context.getImageData(0, 0, width, height).data.join(), width, height };
  }, picture);
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height).data;
}

test('a scanned key turns the second step on, and its code is asked for at login', async ({
  page,
  site,
}) => {
  site.time = Date.now();
  const email = await signUp(page);
  await page.goto('settings');
  await page.getByText('Set up an app').click();
  await page.locator('#second-step').getByLabel('Current password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  const key = new URL(await scan(page)).searchParams.get('secret');
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Code', exact: true }).fill(codeAt(key, site.time));
  await page.keyboard.press('Enter');

  await expect(page.locator('#codes')).toHaveValue(/^[\d-]{23}\n/);
  await expectAccessible(page);
  await page.evaluate(() => (window.print = () => (document.title = 'printed')));
  await page.getByRole('button', { name: 'Print' }).click();
  await expect(page).toHaveTitle('printed');
  await page.getByRole('link', { name: 'I have saved them' }).click();
  await expect(page.locator('#second-step')).toContainText('10 recovery codes');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Log out everywhere' }).click();
  await expect(page).toHaveURL(/login$/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Log in');
  await page.getByLabel('E-mail address').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Code')).toBeFocused();
  await page.keyboard.type(`${codeAt(key, site.time)}\n`);
  await expect(page.locator('#code-error')).toContainText('Wait for');
  await expectAccessible(page);
  site.time += 30_000;
  await page.getByLabel('Code').fill(codeAt(key, site.time));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Ann');
});
