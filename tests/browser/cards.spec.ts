import jsQR from 'jsqr';
import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';

/** Decodes a screenshot in the browser, which has a PNG reader. */
async function pixelsOf(bytes) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
  const { width, height } = image;
  const canvas = new OffscreenCanvas(width, height).getContext('2d');
  canvas.drawImage(image, 0, 0);
  return { width, height, data: [...canvas.getImageData(0, 0, width, height).data] };
}

test('a card’s QR code is one tap from playing, and is in no address that the server sees', async ({
  page,
  site,
}) => {
  const [name, value] = (await site.admin()).cookie.split('=');
  await page.context().addCookies([{ name, value, url: site.url }]);
  await page.goto('/admin/users');
  await page.getByLabel('Their name').fill('Gran');
  await page.keyboard.press('Enter');
  const code = await page.locator('[data-code]').getAttribute('data-code');
  await expectAccessible(page);
  const picture = await page.locator('[data-code] .qr').screenshot();
  const { data, width, height } = await page.evaluate(pixelsOf, [...picture]);
  const link = jsQR(Uint8ClampedArray.from(data), width, height)?.data;
  expect(link).toBe(`${site.url}/join#${code}`);

  const seen = [];
  site.server.prependListener('request', ({ url, headers }) => seen.push(url, headers.referer));
  await page.goto(link);
  await expect(page.getByLabel('Your code')).toHaveValue(code);
  await expect(page).toHaveURL('/join');
  await expect(page.getByText('Ada is logged in here')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Play' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your move, Gran');
  expect(seen).toContain('/join');
  expect(seen.join()).not.toContain(code);

  await page.goBack();
  await expect(page.getByText('Gran is logged in here')).toBeVisible();
  await expect(page.getByLabel('Your code')).toHaveValue('');
  // A scan may open in the tab that is already here.
  await page.goto(link);
  await expect(page.getByLabel('Your code')).toHaveValue(code);
});
