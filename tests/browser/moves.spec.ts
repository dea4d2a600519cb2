import { setTimeout as sleep } from 'node:timers/promises';
import { move, startGame } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

const guesses = (page) => page.locator('.mm-played .mm-pegs');

async function slowly(route) {
  await sleep(150);
  await route.continue();
}

test('a move updates the page in place, keeping the focus and the scroll', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 500 });
  await startGame(page, 'mastermind', 'zen');
  await page.evaluate(() => (document.querySelector('#status').marked = true));
  await page.locator('#move').fill('01234');
  await page.evaluate(() => scrollTo(0, 140));
  await move(page, () => page.keyboard.press('Enter'));

  await expect(page.locator('#move')).toBeFocused();
  await expect(page.getByRole('status')).toContainText('0 1 2 3 4:');
  expect(await page.evaluate(() => [scrollY, document.querySelector('#status').marked])).toEqual([
    140,
    true,
  ]);
});

test('typing ahead of a slow server loses no key', async ({ page, intercept }) => {
  await startGame(page, 'mastermind', 'zen');
  await intercept('**/moves', slowly);
  await page.keyboard.type('00112\n22334\n44556\n667', { delay: 20 });
  await expect(guesses(page)).toHaveText(['00112', '22334', '44556']);
  await expect(page.locator('#move')).toHaveValue('667');
  await expect(page.locator('[data-slot]')).toHaveText(['6', '6', '7', '', '']);
});

test('letters pressed in a burst are all played, past one that is refused', async ({
  page,
  intercept,
}) => {
  await startGame(page, 'hangman');
  await intercept('**/moves', slowly);
  await page.keyboard.type('aeaiou');
  await expect(page.locator('main')).toHaveAttribute('data-turn', '5');
});

test('a refused guess stays in its row, and can be mended', async ({ page }) => {
  await startGame(page, 'mastermind');
  await page.keyboard.type('0189\n');
  await expect(page.locator('#move-error')).toHaveText(/8 isn’t in this game/);
  await expect(page.locator('[data-slot]')).toHaveText(['0', '1', '8', '9']);
  await expect(page).toHaveURL(/\/games\/\w+$/);

  await page.keyboard.type('q');
  await expect(page.locator('#move')).toBeFocused();
  for (const key of ['Escape', 'Backspace', 'Backspace', 'Backspace'])
    await page.keyboard.press(key);
  await expect(page.locator('#play')).toBeFocused();
  await move(page, () => page.keyboard.type('23\n'));
  await expect(guesses(page)).toHaveText(['0123']);
});

test('a double click makes one move', async ({ page }) => {
  await startGame(page, 'adagrams');
  await page.getByRole('button', { name: /Skip/ }).dblclick({ delay: 150 });
  await page.waitForLoadState('networkidle');
  await page.reload();
  await expect(page.locator('main')).toHaveAttribute('data-turn', '1');
});

const failures = {
  'the connection drops': (route) => route.abort(),
  'the server is down': (route) =>
    route.fulfill({ status: 503, contentType: 'text/html', body: 'Down' }),
  'the move lands but its answer is lost': async (route) => {
    await route.fetch({ maxRedirects: 0 });
    await route.abort();
  },
};

for (const [what, fail] of Object.entries(failures)) {
  test(`when ${what}, the move is kept, and another try plays it once`, async ({
    page,
    intercept,
  }) => {
    await startGame(page, 'mastermind', 'zen');
    await intercept('**/moves', fail, { times: 1 });
    await page.keyboard.type('01234\n');
    await expect(page.locator('#trouble')).toContainText('Your move is kept');
    await expect(page.locator('#move')).toHaveValue('01234');

    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(guesses(page)).toHaveText(['01234']);
    await expect(page.locator('#trouble')).toBeEmpty();
  });
}

test('Back shows the game as it stands, and a stale tab is brought up to date', async ({
  page,
  context,
}) => {
  await startGame(page, 'mastermind', 'zen');
  const other = await context.newPage();
  await other.goto(page.url());
  await move(page, () => page.keyboard.type('01234\n'));
  await page.getByRole('link', { name: 'Profile' }).click();
  await expect(page).toHaveURL(/profile/);
  await page.goBack();
  await expect(guesses(page)).toHaveText(['01234']);

  await other.keyboard.type('77777\n');
  await expect(other.locator('#notice')).toContainText('out of date');
  await expect(guesses(other)).toHaveText(['01234']);
  await expect(other.locator('#move')).toHaveValue('77777');
});
