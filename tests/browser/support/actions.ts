import { randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';

export const PASSWORD = 'plum tree at dusk';

export async function signUp(page, name = 'Ann') {
  const email = `${randomUUID()}@example.com`;
  await page.goto('signup');
  await page.getByLabel('E-mail address').fill(email);
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign up' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
  return email;
}

/** Puts away the example that a first game shows, if it is there. */
export async function skipExample(page) {
  if ((await page.locator('#example[open]').count()) === 0) return;
  const summary = page.locator('#example summary');
  await summary.click();
  await summary.blur();
}

/** Unfolds a finished game's other actions. */
export const showMore = (page) => page.locator('#more summary').click();

export async function startGame(page, kind, preset) {
  await page.goto(`play/${kind}`);
  if (preset) await page.locator(`[name=preset][value=${preset}]`).check();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.locator('main')).toHaveAttribute('data-turn', '0');
  await skipExample(page);
}

export async function isOver(page) {
  return (await page.locator('main[data-status]').getAttribute('data-status')) !== 'playing';
}

/** Does something that makes one move, and waits for the page that follows it. */
export async function move(page, act) {
  const turn = await page.locator('main[data-turn]').getAttribute('data-turn');
  await act();
  await page.locator(`main[data-turn]:not([data-turn="${turn}"])`).waitFor({ state: 'attached' });
}

/** Makes moves with `tap` or `type` from a game's player until the game is over. */
export async function playToEnd(page, makeMove) {
  while (!(await isOver(page))) await move(page, () => makeMove(page));
}
