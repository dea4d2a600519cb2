import { english } from '../../../src/content/english/index.ts';
import { BANKRUPT, staged } from '../../games/wheel/staged.ts';
import { idOf } from '../../support/site.ts';
import { move, startGame } from '../support/actions.ts';
import { expect, test } from '../support/fixtures.ts';

test.use({ viewport: { width: 360, height: 640 } });

/** Opens a game in which the next spin is Bankrupt, and the computers' replies are as wanted. */
async function beforeBankrupt(page, site, position, isWanted) {
  await startGame(page, 'wheel');
  for (let tries = 0; ; tries++) {
    const seed = String(tries);
    const match = staged({ humans: 1, computers: 2, money: 1200, wedge: null, seed, ...position });
    const state = JSON.stringify(match.state);
    if (match.play('spin').log[0].feedback.wedge !== BANKRUPT || !isWanted(match)) continue;
    const puzzle = { update: { seed, config: JSON.stringify(match.state.config) } };
    await site.db.game.update({ where: { id: idOf(page.url()) }, data: { state, puzzle } });
    break;
  }
  // Each frame of a playback now lasts until `nextFrame()`.
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (callback, ms) => {
      if (ms > 550) window.nextFrame = callback;
      return setTimeout(callback, ms > 550 ? 1e9 : ms);
    };
  });
  await page.reload();
  await page.keyboard.press('Escape');
}

const spin = (page) => move(page, () => page.keyboard.press('Space'));
const caption = (page) => page.locator('[data-playback] p:visible');

/** All that could tell how a round ends, as it is drawn. */
const onShow = (page) =>
  page.evaluate(() => {
    const styleOf = (element, part) => getComputedStyle(element, part);
    const all = (selector) => [...document.querySelectorAll(selector)];
    return {
      letters: all('#phrase b')
        .map((tile) => tile.textContent && styleOf(tile).color.startsWith('rgb('))
        .map(Boolean),
      totals: all('.wh-players b').map(
        (b) => b.innerText || styleOf(b, '::before').content.slice(1, -1),
      ),
      turn: all('.wh-players li').map((li) => styleOf(li).backgroundColor),
      keys: all('.wh-keys .key').map((key) => styleOf(key).background),
      around: all('.game-title, .beside')
        .filter((each) => each.offsetHeight)
        .map((each) => each.innerText),
      felt: document.querySelector('#board .wh').getBoundingClientRect().toJSON(),
    };
  });

test('wheel: a computer’s win plays out, nothing tells of it early, and a refresh replays nothing', async ({
  page,
  site,
}) => {
  await beforeBankrupt(page, site, { phrase: 'TEN TENTS', called: 'EN' }, (match) => match.outcome);
  const before = await onShow(page);
  await spin(page);
  await expect(caption(page)).toHaveText('You spin…');
  expect(await onShow(page)).toEqual(before);
  for (const part of ['#status', '#story', '#ending'])
    await expect(page.locator(part)).toHaveCSS('opacity', '0');

  await page.evaluate('nextFrame()');
  await expect(caption(page)).toHaveText('You spun Bankrupt and lost $1,200');
  expect((await onShow(page)).totals).toEqual(['$0', '$0', '$0']);
  await page.evaluate('nextFrame()');
  await expect(caption(page)).toHaveText('Dynamo spins…');
  await expect(page.locator('#ending')).not.toHaveAttribute('data-fresh');

  await page.locator('#skip').click();
  await expect(page.locator('#ending')).toHaveAttribute('data-fresh');
  await expect(page.locator('#result')).toBeFocused();
  for (const part of ['#phrase', '#status']) {
    const link = page.locator(part).getByRole('link', { name: 'tents' });
    await expect(link).toHaveAttribute('href', '/words/tents');
  }
  await expect(page.locator('#story li').last()).toContainText('Letters called');
  await page.reload();
  await expect(page.locator('[data-playing], [data-cue], [data-fresh]')).toHaveCount(0);
});

test('wheel: the longest phrase fits a small phone, a key skips, and reduced motion has no playback', async ({
  page,
  site,
}) => {
  const [phrase] = english.phrases.map(({ text }) => text).sort((a, b) => b.length - a.length);
  await beforeBankrupt(page, site, { phrase }, ({ log, outcome }) => log.length > 14 && !outcome);
  await spin(page);
  await expect(page.locator('#skip')).toBeVisible();
  await expect(page.locator('.wh-wheel .wh-pointer')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('#pass')).toBeInViewport({ ratio: 1 });

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.keyboard.press('Shift');
  await expect(page.locator('#status')).toHaveCSS('opacity', '1');
  await expect(page.locator('#pass')).toBeInViewport({ ratio: 1 });
  await spin(page);
  await expect(page.locator('#skip')).toBeHidden();
});

test('wheel: a refusal leaves the category and the tiles in view', async ({ page }) => {
  await startGame(page, 'wheel');
  await page.locator('#move').fill('a stitch in time');
  await page.keyboard.press('Enter');
  await expect(page.locator('#move-error')).not.toBeEmpty();
  const refusal = await page.locator('#move-error').boundingBox();
  const category = await page.locator('#board .wh-category').boundingBox();
  expect(refusal.y + refusal.height).toBeLessThanOrEqual(category.y);
  const field = await page.locator('#move').boundingBox();
  expect(field.y + field.height).toBeLessThanOrEqual(refusal.y);
  await expect(page.locator('#move')).toBeInViewport({ ratio: 1 });
});
