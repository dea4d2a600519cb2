import { freePort } from '../../scripts/server-process.ts';
import { emptyDatabase } from '../support/database.ts';
import { tap } from './games/mastermind.ts';
import { move, playToEnd, signUp } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { startSeededServer } from './support/seeded-server.ts';

for (const javaScriptEnabled of [true, false]) {
  test(`with JavaScript ${javaScriptEnabled ? 'on' : 'off'}, a newcomer signs up, wins, and finds the score after a restart`, async ({
    browser,
  }) => {
    const database = await emptyDatabase(null);
    const settings = { ...database.settings, PORT: String(await freePort()) };
    const npmStart = () => startSeededServer(settings, ['npm', 'start', '--prefix', process.cwd()]);
    let server = await npmStart();
    const open = async (storageState) => {
      const options = {
        baseURL: server.url,
        javaScriptEnabled,
        reducedMotion: 'reduce',
        storageState,
      };
      return (await browser.newContext(options)).newPage();
    };

    try {
      let page = await open();
      await signUp(page);
      await page.getByRole('button', { name: /Play Mastermind.*Medium/ }).click();
      await move(page, () => tap(page));

      // Closing the browser keeps only the cookies that have an expiry.
      const { cookies } = await page.context().storageState();
      await page.context().close();
      page = await open({ cookies: cookies.filter(({ expires }) => expires > 0), origins: [] });
      await page.goto('profile');
      await page.getByRole('table').getByRole('link', { name: 'Mastermind' }).click();
      await playToEnd(page, tap);
      await expect(page.locator('main')).toHaveAttribute('data-status', 'won');
      const guesses = await page.locator('.mm-played').count();

      await server.stop();
      server = await npmStart();
      await page.goto('profile');
      await expect(page.locator('.history tbody tr')).toHaveText(
        new RegExp(`Mastermind\\s+Medium.*won\\s+${guesses}\\D+${40 * (11 - guesses)}\\s*$`, 's'),
      );
      await page.context().close();
    } finally {
      await server.stop();
      database.remove();
    }
  });
}
