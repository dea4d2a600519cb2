import { chanceFrom } from '../../../src/engine/chance.ts';
import { WEDGES } from '../../../src/games/wheel/wedges.ts';
import { BANKRUPT } from '../../games/wheel/staged.ts';
import { party, roomRow } from '../../support/rooms.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { expect, test } from '../support/fixtures.ts';

/** A page on which the wheel turns until `stopWheel()`. */
async function pageOf(browser, site, { cookie }, room, options) {
  const context = await browser.newContext(options);
  const [name, value] = cookie.split('=');
  await context.addCookies([{ name, value, url: site.url }]);
  await context.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (callback, ms) => {
      const turning = document.querySelector('[data-sound="whirl"][data-cue="now"]');
      if (ms !== Number(turning?.dataset.ms)) return setTimeout(callback, ms);
      window.stopWheel = callback;
    };
  });
  const page = await context.newPage();
  await page.goto(site.url + room);
  return page;
}

test('neither the screen nor a phone tells a spin until its wheel stops, whatever is pressed', async ({
  browser,
  site,
}) => {
  site.time = Date.now();
  const { host, room, players } = await party(site, ['Ann', 'Bob'], { format: 'show' });
  let seed = 0;
  while (chanceFrom(String(seed))('spin:0:0').int(WEDGES.length) !== BANKRUPT) seed++;
  const where = { id: (await roomRow(site, room)).puzzleId };
  await site.db.puzzle.update({ where, data: { seed: String(seed) } });

  const screen = await pageOf(browser, site, host, room, {});
  const phone = { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' };
  const bob = await pageOf(browser, site, players[1], room, phone);
  await players[0].move(new URL(bob.url()).pathname, 'spin');

  for (const page of [screen, bob]) {
    const caption = page.locator('[data-playback] p:visible');
    await expect(caption).toHaveText('Ann spins…');
    await page.keyboard.press('Shift');
    await page.mouse.click(5, 300);
    await expect(caption).toHaveText('Ann spins…');
    await expect(page.locator('.status')).toHaveCSS('opacity', '0');
  }
  await expect(bob.locator('#spin')).toHaveCSS('opacity', '0');
  await expect(bob.locator('.wh-wedges')).toBeHidden();

  for (const page of [screen, bob]) {
    await page.evaluate(() => window.stopWheel());
    await expect(page.locator('.status')).toHaveCSS('opacity', '1');
    await expect(page.locator('.status')).toContainText(/Ann spun Bankrupt\W+Bob, spin the wheel/);
    await expectAccessible(page);
    await page.context().close();
  }
});
