import { currentPack, LANGUAGE_CODES } from '../../src/content/languages/index.ts';
import { move } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

async function start(page, kind, language, preset = '') {
  await page.setExtraHTTPHeaders({ 'Accept-Language': language });
  await page.goto('/');
  const started = await page.request.post(`play/${kind}`, { form: { language, preset } });
  // Any query leaves out the first game's example.
  await page.goto(`${started.url()}?move=`);
}

/** Playwright's keyboard is American, so other keys go through the browser's own protocol. */
async function keyboardOf(page) {
  const session = await page.context().newCDPSession(page);
  const press = async (key, text) => {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key });
  };
  return {
    direct: (letter) => press(letter, letter),
    async 'Windows’ dead key'(letter) {
      await press('Dead');
      await press(letter, letter);
    },
    async 'a Mac’s dead key'(letter) {
      await press('Dead');
      await session.send('Input.imeSetComposition', {
        text: '´',
        selectionStart: 1,
        selectionEnd: 1,
      });
      await session.send('Input.insertText', { text: letter });
    },
  };
}

for (const way of ['direct', 'Windows’ dead key', 'a Mac’s dead key']) {
  test(`an accented letter presses its key: ${way}`, async ({ page }) => {
    await start(page, 'hangman', 'es');
    const type = (await keyboardOf(page))[way];
    await move(page, () => type('é'));
    await move(page, () => type('ñ'));
    await expect(page.locator('.hm-keys [aria-disabled]')).toHaveText(['e', 'ñ']);
  });
}

test('at the Wheel, ç calls C', async ({ page }) => {
  await start(page, 'wheel', 'fr', 'solo');
  while (await page.locator('#key-C[aria-disabled]').count())
    await move(page, () => page.locator('#spin').click());
  await move(page, async () => (await keyboardOf(page)).direct('ç'));
  await expect(page.locator('#key-C')).toHaveClass(/hit|miss/);
});

test('on the rack, an accent takes its plain tile, unless it makes a letter of its own', async ({
  page,
}) => {
  const spent = page.locator('[data-rack] [aria-disabled=true]');
  const has = async (letter) => (await page.locator(`[data-rack] [value=${letter}]`).count()) > 0;
  do await start(page, 'adagrams', 'es');
  while (!(await has('A')) || !(await has('N')) || (await has('Ñ')));
  const { direct } = await keyboardOf(page);
  await direct('á');
  await direct('ñ');
  await expect(page.locator('[data-tray] button:enabled')).toHaveCount(2);
  await expect(spent).toHaveText(['A']);
});

/** The keys whose words run over their edges, or on to a second line. */
const clippedLabels = (page) =>
  page.locator('#spin, #solve, #pass, #skip, #shuffle, #erase').evaluateAll((keys) =>
    keys
      .filter((key) => {
        const range = document.createRange();
        range.selectNode(key.firstChild);
        const lines = range.getClientRects();
        return lines.length > 1 || lines[0].width > key.offsetWidth;
      })
      .map((key) => key.textContent),
  );

for (const language of LANGUAGE_CODES.slice(1)) {
  test(`the words on Adagrams’ keys fit in ${language}`, async ({ page }) => {
    await start(page, 'adagrams', language);
    expect(await clippedLabels(page)).toEqual([]);
  });

  for (const kind of ['hangman', 'wheel']) {
    test(`every key of ${kind} in ${language} fits 360 pixels, and is 24 wide`, async ({
      page,
    }) => {
      await start(page, kind, language);
      const boxes = await page
        .locator('[id^=key-]')
        .evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().toJSON()));
      expect(await clippedLabels(page)).toEqual([]);
      expect(boxes).toHaveLength(currentPack(language).alphabet.letters.length);
      expect(
        boxes.filter(({ left, right, width }) => left < 0 || right > 360 || width < 24),
      ).toEqual([]);
    });
  }
}

for (const [kind, preset, moves] of [
  // Each game has several mistakes, so that its verdict has both buttons.
  ['hangman', 'evil', ['q', 'x', 'y', 'j']],
  ['pirate-ship', 'fleet', ['random', 'A1', 'J1', 'A10', 'J10']],
]) {
  test(`a German review of ${kind} has its whole verdict on the screen`, async ({ page }) => {
    await start(page, kind, 'de', preset);
    const game = new URL(page.url()).pathname;
    for (const [turn, move] of moves.entries())
      await page.request.post(`${game}/moves`, { form: { turn, move } });
    await page.request.post(`${game}/resign`);
    await page.goto(`${game}/review`);
    await expect(page.locator('#next-mistake')).toBeVisible();
    await expect(page.locator('#verdict')).toBeInViewport({ ratio: 1 });
  });
}
