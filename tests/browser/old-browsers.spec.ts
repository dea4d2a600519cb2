import { isOver, move, startGame } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { actOld } from './support/old-browser.ts';
import { players } from './support/players.ts';

test.use({ viewport: { width: 375, height: 667 }, reducedMotion: 'reduce' });
test.beforeEach(({ context }) => actOld(context));

/** The pieces that stick out of the cloth's sides, or whose letters stick out of them. */
const spilling = (page) =>
  page.locator('#board .felt b').evaluateAll((pieces) =>
    pieces
      .filter((piece) => {
        const [own, cloth] = [piece, piece.closest('.felt')].map((box) =>
          box.getBoundingClientRect(),
        );
        return (
          own.left < cloth.left ||
          own.right > cloth.right ||
          piece.scrollWidth > piece.clientWidth + 2
        );
      })
      .map((piece) => piece.outerHTML),
  );

for (const { kind, preset, tap, type } of players) {
  test(`an old browser plays ${kind} by tapping and by typing, on a board that fits`, async ({
    page,
  }) => {
    await startGame(page, kind, preset);
    await move(page, () => type(page));
    for (let moves = 0; moves < 2 && !(await isOver(page)); moves++)
      await move(page, () => tap(page));
    expect(await spilling(page)).toEqual([]);
  });
}

test('a chosen theme overrules the system’s, and otherwise the system’s is followed', async ({
  page,
}) => {
  const [LIGHT, DARK] = ['rgb(246, 238, 223)', 'rgb(25, 22, 19)'];
  await page.goto('');
  const body = page.locator('body');
  for (const [theme, colorScheme, paper] of [
    ['system', 'light', LIGHT],
    ['system', 'dark', DARK],
    ['light', 'dark', LIGHT],
    ['dark', 'light', DARK],
  ]) {
    await page.emulateMedia({ colorScheme });
    await body.evaluate(({ dataset }, chosen) => (dataset.theme = chosen), theme);
    await expect(body).toHaveCSS('background-color', paper);
  }
});
