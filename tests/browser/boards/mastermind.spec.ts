import { expectAccessible } from '../support/accessibility.ts';
import { move, startGame } from '../support/actions.ts';
import { expect, test } from '../support/fixtures.ts';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const send = (page, guess) => move(page, () => page.keyboard.type(`${guess}\n`));

async function expectCrossed(page, digits) {
  await expect(page.locator('[name=add][aria-describedby=noted]')).toHaveText(digits);
  for (const digit of digits)
    await expect(page.locator(`#peg-${digit}`)).toHaveCSS('background-image', /gradient/);
}

test('a pasted guess goes into the row, and typing clears a refusal', async ({ page }) => {
  await startGame(page, 'mastermind');
  await page.keyboard.type('01\n');
  await expect(page.locator('#move')).toHaveAttribute('aria-invalid', 'true');
  await expect(page.locator('#move-error')).toBeVisible();
  await page.keyboard.type('2');
  await expect(page.locator('#move-error')).toBeEmpty();

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', '4 5 6 7\n');
    document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await expect(page.locator('[data-slot]')).toHaveText(['4', '5', '6', '7']);
  await expect(page.locator('#play')).toBeFocused();
});

test('Hard’s tenth guess, its warning and its ending each fit a small phone', async ({ page }) => {
  await startGame(page, 'mastermind', 'hard');
  for (let n = 0; n < 9; n++) await send(page, `012${n >> 3}${n % 8}`);
  const keys = await page.locator('.mm-keys').boundingBox();
  await page.keyboard.type('01200\n');
  for (const part of await page.locator('#status, #board .mm-row, #repeat, .mm-keys').all())
    await expect(part).toBeInViewport({ ratio: 1 });
  expect(await page.locator('.mm-keys').boundingBox()).toEqual(keys);

  await move(page, () => button(page, 'Guess').tap());
  await expect(page.locator('#mm-reveal[data-fresh]')).toBeInViewport({ ratio: 1 });
  const last = await page.locator('#row-10[data-fresh]').boundingBox();
  expect(last.y + last.height).toBeLessThan((await page.locator('#ending').boundingBox()).y);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('crossed-out digits can be played, and last for one game', async ({ page }) => {
      await startGame(page, 'mastermind', 'zen');
      const game = page.url();
      await button(page, '1').tap();
      await expect(page.locator('[data-slot]').first()).toHaveText('1');
      await page.getByText('Cross out', { exact: true }).tap();
      for (const [digit, pressed] of [
        [3, true],
        [5, true],
        [3, false],
      ]) {
        await button(page, `Cross out ${digit}`).tap();
        await expect(button(page, `Cross out ${digit}`)).toHaveAttribute(
          'aria-pressed',
          String(pressed),
        );
      }
      await page.getByText('Done', { exact: true }).tap();
      for (let place = 1; place < 5; place++) {
        await button(page, '5').tap();
        await expect(page.locator('[data-slot]').nth(place)).toHaveText('5');
      }
      await move(page, () => button(page, 'Guess').tap());
      await expect(page.locator('#row-1 .mm-pegs')).toHaveText('15555');
      await expectCrossed(page, ['5']);

      await startGame(page, 'mastermind');
      await expectCrossed(page, []);
      await page.goto(game);
      await expectCrossed(page, ['5']);
    });
  });
}

test('X turns typing to notes, even while a guess is on its way', async ({ page, intercept }) => {
  await startGame(page, 'mastermind', 'zen');
  let answered, release;
  const isAnswered = new Promise((resolve) => (answered = resolve));
  const released = new Promise((resolve) => (release = resolve));
  await intercept('**/moves', async (route) => {
    const response = await route.fetch();
    answered();
    await released;
    // Turbo draws an answer that was not redirected only if it is a refusal.
    await route.fulfill({ response, status: 409 });
  });
  await page.keyboard.type('01234\n');
  await isAnswered;
  await page.keyboard.type('x26x67');
  await move(page, release);
  await expectCrossed(page, ['2', '6']);
  await expect(page.locator('[data-slot]')).toHaveText(['6', '7', '', '', '']);
  await page.keyboard.press('x');
  await expectAccessible(page);
});
