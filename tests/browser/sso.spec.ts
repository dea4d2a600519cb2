import { PASSWORD } from '../support/client.ts';
import { IdentityProvider } from '../support/identity-provider.ts';
import { Site } from '../support/site.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test as base, expect } from './support/fixtures.ts';

/** The site is under a sub-path, and its provider is another site. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  provider: async ({}, use) => {
    const provider = await new IdentityProvider().open();
    await use(provider);
    provider.close();
  },
  site: async ({ provider }, use) => {
    const site = await new Site().open({
      ...provider.settings,
      BASE_URL: 'http://127.0.0.1/games',
    });
    site.core.config.baseUrl.port = new URL(site.url).port;
    provider.register(`${site.url}/games`);
    await use(site);
    await site.close();
  },
});

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function signIn(page, user) {
  await page.getByLabel('User').fill(user);
  await press(page, 'Sign in');
}

test('a newcomer gets past an outage, Back and a refusal, to the page that they wanted', async ({
  page,
  provider,
}) => {
  provider.people.ann = { name: 'Ann Lee', preferred_username: 'a'.repeat(60) };
  await page.goto('/games/settings');
  await expectAccessible(page);
  await press(page, 'Log in with single sign-on');
  await expect(page).toHaveTitle('Provider');
  await page.goBack();

  provider.goDown();
  await press(page, 'Log in with single sign-on');
  await expect(page.getByText('can’t be reached just now')).toBeVisible();
  await expectAccessible(page);
  provider.intercept = null;
  await press(page, 'Try again');
  await press(page, 'Cancel');
  await press(page, 'Try again');
  await signIn(page, 'ann');

  await expect(page.getByLabel('Name')).toHaveValue('Ann Lee');
  await expectAccessible(page);
  await press(page, 'Make a new account');
  await expect(page).toHaveURL('/games/settings');
  await expect(page.getByText('your only way in')).toBeVisible();
  await expectAccessible(page);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('someone with an old account is led to link it, and it then opens by sign-on', async ({
      page,
      site,
      context,
    }) => {
      const { email } = await site.account({ name: 'Old Bo' });
      await page.goto('/games/login');
      await press(page, 'Log in with single sign-on');
      await signIn(page, 'bo');
      await page.getByRole('link', { name: 'Log in to my account' }).click();
      await page.getByLabel('E-mail address').fill(email);
      await page.getByLabel('Password').fill(PASSWORD);
      await press(page, 'Log in');
      await page.locator('#current-for-sso').fill(PASSWORD);
      await press(page, 'Link single sign-on');
      await signIn(page, 'bo');
      await expect(page.getByText('Single sign-on is linked.')).toBeInViewport();

      await context.clearCookies({ name: 'parlour' });
      await page.goto('/games/settings');
      await press(page, 'Log in with single sign-on');
      await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Old Bo');
    });
  });
}
