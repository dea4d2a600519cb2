import { PASSWORD } from '../support/client.ts';
import { Site } from '../support/site.ts';
import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';

test('a test e-mail’s refusal takes the focus, on a page with warnings and failures', async ({
  page,
}) => {
  const site = await new Site().open({
    BASE_URL: 'http://parlour.example',
    SMTP_URL: 'smtp://127.0.0.1:1',
  });
  try {
    const { email } = await site.admin();
    site.core.log.error({ err: new Error('No luck'), requestId: 'a'.repeat(64) }, 'It failed');
    await page.request.post(`${site.url}/login`, { form: { email, password: PASSWORD } });
    await page.goto(`${site.url}/admin/health`);
    await page.getByLabel('Send a test to').fill('nobody');
    await page.keyboard.press('Enter');
    await expect(page.locator('#mail .error')).toBeInViewport();
    await expect(page.getByLabel('Send a test to')).toBeFocused();
    await expectAccessible(page);
  } finally {
    await site.close();
  }
});
