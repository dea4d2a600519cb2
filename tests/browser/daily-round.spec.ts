import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ viewport: { width: 360, height: 640 }, timezoneId: 'UTC' });

/** Resigns each of these dailies, and opens the last. */
async function finish(page, site, kinds) {
  const client = site.visitor();
  let game;
  for (const kind of kinds)
    game = await client.submit(`${await client.submit(`/daily/${kind}`)}/resign`);
  const [name, value] = client.cookie.split('=');
  await page.context().addCookies([{ name, value, url: site.url }]);
  await page.goto(game);
}

test('Share is in view, uses the sheet, and unfolds its text only if all else fails', async ({
  page,
  site,
}) => {
  await finish(page, site, ['pirate-ship']);
  const [share, text] = [page.getByRole('button', { name: 'Share' }), page.locator('#share')];
  await expect(share).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'));
    document.execCommand = () => false;
    navigator.share = async (data) => {
      window.offered = data.text;
      throw new DOMException('Cancelled', 'AbortError');
    };
  });
  await share.click();
  expect(await page.evaluate(() => window.offered)).toMatch(/^Parlour Pirate Ship/);
  await expect(text).toBeHidden();

  await page.evaluate(() => (navigator.share = undefined));
  await share.click();
  await expect(text).toBeFocused();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Next puzzle' }).click();
  await expect(page.locator('main[data-status=playing]')).toHaveAttribute(
    'data-game',
    'mastermind',
  );
});

test('an ending that comes before the coach’s result is brought up to date', async ({
  page,
  site,
}) => {
  let release;
  const played = new Promise((resolve) => (release = resolve));
  site.coach.reviews.thread.run = () => played;
  await finish(page, site, ['mastermind']);
  await expect(page.locator('.remarks')).toContainText('The coach is still playing');
  await page.locator('#more summary').click();

  release({ result: 'won', score: 280, state: {} });
  await expect(page.locator('.remarks')).toContainText('The coach scored 280');
  await expect(page.locator('#more')).toHaveAttribute('open');
  await expect(page.locator('[data-refresh-in]')).toHaveCount(0);
});

test('the card counts down by the server’s clock, and then offers the new day', async ({
  page,
  site,
}) => {
  site.time = '2040-01-01T22:30Z';
  await page.clock.install();
  await finish(page, site, ['hangman', 'adagrams', 'wheel', 'pirate-ship', 'mastermind']);
  await page.getByRole('link', { name: 'Your card' }).click();
  await expect(page.getByRole('timer')).toHaveText(/^01:(30|29):\d\d$/);
  await expect(page.getByRole('button', { name: 'Share' })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  site.time = '2040-01-02T00:00Z';
  await page.clock.fastForward('01:30:00');
  await page.getByRole('link', { name: 'Play the new dailies' }).click();
  await expect(page.locator('#progress')).toHaveText('Finish all 5 for your day’s card.');
});
