import { english } from '../../src/content/english/index.ts';
import { LEVELS } from '../../src/engine/drill.ts';
import { setDrill } from '../../src/games/drills.ts';
import { gameOf } from '../../src/games/registry.ts';
import { expectAccessible } from './support/accessibility.ts';
import { move, startGame } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { players } from './support/players.ts';
import { skipToEnd } from './support/skip-to-end.ts';

test('at every level, a square of a drill’s sea is under the button that fires at it', async ({
  page,
  site,
}) => {
  await page.goto('/train');
  await page.locator('#pirate-ship .primary').click();
  await page.locator('.drill').waitFor();
  const id = page.url().split('-').at(-1);
  for (let level = 0; level < LEVELS; level++) {
    for (const type of ['shot', 'last']) {
      const { exercise } = setDrill(
        gameOf('pirate-ship'),
        { type, level, seed: 'sea', avoid: [] },
        english,
      );
      await site.db.drill.update({
        where: { id },
        data: { type, exercise: JSON.stringify(exercise) },
      });
      await page.reload();
      const [sea, square] = await Promise.all(
        ['.ps-water', 'button[data-next]'].map((css) => page.locator(css).boundingBox()),
      );
      expect(Math.round(sea.width / square.width)).toBe(exercise.state.config.size);
    }
  }
});

for (const { kind, preset } of players.filter(({ kind }) => gameOf(kind).coach)) {
  test(`${kind} gives a nudge, then a move, and a review to step through`, async ({
    page,
    site,
  }) => {
    await startGame(page, kind, preset);
    await page.getByText('Hint', { exact: true }).click();
    if (kind === 'mastermind') await expectAccessible(page);
    await page.getByRole('button', { name: 'Take the hint' }).click();
    await expect(page.locator('#coach')).toContainText('Coach:');
    await page.getByRole('button', { name: 'Show move' }).click();
    await expect(page.locator('[data-hint]')).toBeVisible();
    await expectAccessible(page);
    await move(page, () => page.locator('#play-hint').click());

    await skipToEnd(page, site);
    await page.getByRole('link', { name: 'Review' }).click();
    await expect(page.locator('.appraisal')).toContainText('Luck.');
    await expectAccessible(page);
    await page.locator('#steps a').last().click();
    await expect(page.locator('#steps li:last-child a')).toHaveAttribute('aria-current', 'step');
    await page.locator('#figures summary').click();
    await expectAccessible(page);
  });

  test(`${kind}’s review has its stepper, board and verdict on one screen of a phone`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    await startGame(page, kind, preset);
    await skipToEnd(page, site);
    await page.goto(`${page.url()}/review`);
    for (const part of ['.stepper', '.board', '.lesson'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  });

  test(`${kind}’s drills are played in place, and lead on`, async ({ page }) => {
    await page.goto('/train');
    await page.locator(`#${kind} .primary`).click();
    for (const type of Object.keys(gameOf(kind).drills)) {
      await expect(page.locator('main')).toHaveAttribute('data-drill', type);
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Show me the answer' }).click();
      await expect(page.locator('#result')).toBeFocused();
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Next drill' }).click();
    }
  });
}
