import { expectAccessible } from '../support/accessibility.ts';
import { move, skipExample, startGame } from '../support/actions.ts';
import { expect, test } from '../support/fixtures.ts';

test.use({ viewport: { width: 360, height: 640 } });

const theSwitch = (page) => page.getByRole('button', { name: 'Balloons' });

test('hangman fits a small phone with its longest word and its most misses', async ({ page }) => {
  await page.goto('play/hangman');
  await page.getByText('More options').click();
  await page.getByLabel('Word length').fill('18');
  await page.getByLabel('Lives').fill('26');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.locator('main')).toHaveAttribute('data-turn', '0');
  await skipExample(page);

  // Every such word has an I.
  await page.keyboard.type('zqxjkwvfybhgmpudclotnrase');
  await expect(page.locator('main')).toHaveAttribute('data-turn', '25', { timeout: 20_000 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(page.locator('#board')).toBeInViewport({ ratio: 1 });

  await page.keyboard.press('i');
  await expect(page.locator('#result')).toBeVisible();
  await page.waitForFunction(() => document.querySelector('#ending').getAnimations().length === 0);
  const answer = page.locator('.hm-slate a.word');
  const word = (await page.locator('#word').textContent()).trim().toLowerCase();
  await expect(answer).toHaveAttribute('href', new RegExp(`/words/${word}$`));
  const [reveal, ending] = [
    await answer.boundingBox(),
    await page.locator('.ending').boundingBox(),
  ];
  expect(reveal.y + reveal.height).toBeLessThan(ending.y);
  const [slate, pictures, curtain] = await Promise.all(
    ['.hm-slate', '#pictures', '#families'].map((css) => page.locator(css).boundingBox()),
  );
  expect(pictures.y).toBeGreaterThanOrEqual(slate.y);
  expect(curtain.y).toBeGreaterThan(ending.y + ending.height);
});

test('in hangman a miss pops a balloon, and a refresh does not pop it again', async ({ page }) => {
  await startGame(page, 'hangman');
  await theSwitch(page).click();
  await expect(theSwitch(page)).toHaveAttribute('aria-pressed', 'true');
  await move(page, () => page.keyboard.press('q'));
  await expect(page.locator('[data-fresh] .popping')).toHaveCount(1);
  await expect(page.locator('.rabbit')).toBeVisible();
  await expect(page.locator('.hm-gallows')).toBeHidden();

  await page.reload();
  await expect(page.locator('.held')).toHaveCount(10);
  await expect(page.locator('[data-fresh]')).toHaveCount(0);
  await expectAccessible(page);
});

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('one press changes hangman’s picture, and its emblem', async ({ page }) => {
    await startGame(page, 'hangman');
    await expect(page.locator('.hm-balloons')).toBeHidden();
    await theSwitch(page).click();
    await expect(page.locator('.hm-balloons')).toBeVisible();
    await page.goto('play/hangman');
    await expect(page.locator('.hm-emblem .gentle-picture')).toBeVisible();
    await expect(page.locator('.hm-emblem .classic-picture')).toBeHidden();
  });
});
