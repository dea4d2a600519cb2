// What a player has typed, picked or pressed lasts for as long as they mean it, and no longer.
import { move, startGame } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { aimAt, PHONE } from './support/phone.ts';

test.use(PHONE);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const spin = (page) => move(page, () => page.keyboard.press('Space'));
const expectTurn = (page, turn) =>
  expect(page.locator('main')).toHaveAttribute('data-turn', String(turn));

async function askForHint(page) {
  await page.locator('.ask summary').click();
  await page.locator('#nudge').click();
  await expect(page.locator('#coach')).toContainText('Coach:');
}

/** Stops the clock of the page's animations, so that a pause lasts until the function is called. */
async function stopAnimations(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  return () => session.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

/** The moves that the page sends from now on. */
function movesSentBy(page) {
  const sent = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/moves')) sent.push(request.postDataJSON().move);
  });
  return sent;
}

/** Presses a key of any layout. Playwright's own keyboard is American. */
async function pressKey(page, key) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key });
  await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key });
}

test('a half-typed move outlasts a friend’s', async ({ page, site, intercept }) => {
  await page.goto('play/pirate-ship');
  await button(page, 'Invite friends').click();
  const friend = site.visitor();
  await friend.post(`${new URL(await page.locator('#link').inputValue()).pathname}/join`, {});
  await button(page, 'Start the game').click();
  await page.waitForURL(/games\//);
  // A page that was loaded whole is always drawn again by its first refresh, which is held until then.
  let release;
  const moved = new Promise((resolve) => (release = resolve));
  await intercept(page.url(), async (route) => {
    if (!route.request().isNavigationRequest()) await moved;
    await route.continue();
  });
  await page.reload();
  await page.keyboard.type('b3 do');

  const drawn = await page.evaluateHandle(() => [
    new Promise((resolve) => document.addEventListener('turbo:morph', () => resolve())),
  ]);
  await friend.post(`${new URL(page.url()).pathname}/moves`, { turn: 0, move: 'random' });
  release();
  await drawn.evaluate(([morphed]) => morphed);
  await expect(page.locator('#move')).toHaveValue('b3 do');
});

test('a half-made word outlasts a hint, and goes when the hint is played', async ({ page }) => {
  await startGame(page, 'adagrams');
  await page.keyboard.type('ab');
  await askForHint(page);
  await button(page, 'Show move').click();
  await expect(page.locator('#play-hint')).toBeVisible();
  await expect(page.locator('#move')).toHaveValue('ab');
  await move(page, () => page.locator('#play-hint').click());
  await expect(page.locator('#move')).toHaveValue('');
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled, reducedMotion: 'reduce' });

    test('a second tap on Ready fires no shot', async ({ page }) => {
      await startGame(page, 'pirate-ship', 'classic');
      await move(page, () => button(page, 'Shuffle').click());
      const tap = await aimAt(button(page, 'Ready'));
      const tapSea = await aimAt(page.locator('#ps-place button').nth(12));
      const sent = movesSentBy(page);
      const resume = await stopAnimations(page);
      await move(page, tap);
      await tap();
      await tapSea();
      await resume();
      await move(page, () => button(page, 'E5').click());
      expect(sent).toEqual(['ready', 'E5']);
    });

    test('the first hint asks before it gives up a best', async ({ page }) => {
      await startGame(page, 'mastermind');
      await page.getByText('Hint', { exact: true }).tap();
      await expect(page.getByText(/cannot set a personal best/)).toBeInViewport({ ratio: 1 });
      await page.getByText('No hint', { exact: true }).tap();
      await expect(page.getByText(/cannot set a personal best/)).toBeHidden();
      await page.reload();
      await expect(page.locator('.game-title .tag')).toHaveCount(1);

      await askForHint(page);
      await expect(page.locator('.game-title .tag').last()).toHaveText('assisted');
      await page.locator('#move').fill('0123');
      await move(page, () => button(page, 'Guess').click());
      await button(page, 'Hint').tap();
      await expect(page.locator('#coach')).toContainText('Coach:');
    });

    test('a repeated guess is warned of, and can still be played', async ({ page }) => {
      await startGame(page, 'mastermind');
      const warning = page.getByText(/already tried/);
      await page.locator('#move').fill('0123');
      await move(page, () => button(page, 'Guess').click());
      await page.locator('#move').fill('012');
      await expect(warning).toBeHidden();
      await button(page, '3').click();
      if (javaScriptEnabled) await button(page, 'Guess').click();
      await expect(warning).toBeInViewport();
      await expectTurn(page, 1);
      await move(page, () => button(page, 'Guess').click());
      await expect(warning).toBeHidden();
    });
  });
}

test('a game that can set no best gives a hint at one press', async ({ page }) => {
  await page.goto('play/wheel');
  await page.getByText('More options').click();
  await page.getByLabel('People at this screen').fill('Ann, Bob');
  await button(page, 'Play').click();
  await button(page, 'Hint').tap();
  await expect(page.locator('#coach')).toContainText('Coach:');
});

test('a double tap skips one round', async ({ page }) => {
  await startGame(page, 'adagrams');
  const skip = button(page, 'Skip this round');
  const { x, y } = await skip.boundingBox();
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  // As Safari on a phone reports them: each is a first click.
  const tap = async (seconds) => {
    const at = { x: x + 9, y: y + 9, button: 'left', clickCount: 1 };
    await session.send('Input.dispatchMouseEvent', { ...at, type: 'mousePressed' });
    await skip.dispatchEvent('pointerdown', { pointerType: 'touch' });
    const release = { ...at, type: 'mouseReleased', timestamp: timestamp + seconds };
    await session.send('Input.dispatchMouseEvent', release);
  };
  const sent = movesSentBy(page);
  await move(page, () => tap(0));
  await tap(0.2);
  await page.keyboard.type('123\n');
  await expect(page.locator('#move-error')).not.toBeEmpty();
  expect(sent).toEqual(['-', '123']);
});

test('a second press of Spin does not spin for the next person', async ({ page }) => {
  await page.goto('play/wheel');
  await page.getByText('More options').click();
  await page.getByLabel('People at this screen').fill('Ann, Bob');
  await page.getByLabel('Computer players').fill('0');
  await button(page, 'Play').click();
  await expectTurn(page, 0);
  const tap = await aimAt(page.locator('#spin'));
  const resume = await stopAnimations(page);
  for (await spin(page); await page.locator('#spin[aria-disabled]').count();) {
    await move(page, () => button(page, 'Pass').click());
    await spin(page);
  }

  const sent = movesSentBy(page);
  await page.keyboard.press('Space');
  await tap();
  await page.locator('#move').fill('pass');
  await page.locator('#move').press('Enter');
  await expect(page.locator('#move-error')).not.toBeEmpty();
  expect(sent).toEqual(['pass']);
  await resume();
  await move(page, () => page.locator('#spin').click());
});

test('Space spins after a typed letter, whether it was played or refused', async ({ page }) => {
  await startGame(page, 'wheel');
  await page.keyboard.press('t');
  await expect(page.locator('#move-error')).not.toBeEmpty();
  await spin(page);
  await move(page, () => page.locator('#key-T').press('t'));
  await expect(page.locator('#spin')).not.toHaveAttribute('aria-disabled');
  await spin(page);

  await page.keyboard.type('\na b');
  await expect(page.locator('#move')).toHaveValue('a b');
});

test('a key of another alphabet is explained, and Hangman’s keys carry on', async ({ page }) => {
  await startGame(page, 'hangman');
  await pressKey(page, 'ф');
  await expect(page.locator('#move-error')).toContainText('ф');
  await expect(page.locator('#move-error')).toBeInViewport({ ratio: 1 });
  await page.keyboard.type('ea');
  await expectTurn(page, 2);
  await expect(page.locator('#move')).toHaveValue('');
});

test('the digits of any script show as pegs', async ({ page }) => {
  await startGame(page, 'mastermind');
  for (const digits of ['۰۱۲۷', '٠١٢٧', '०१२७', '０１２７']) {
    await page.locator('#move').fill(digits);
    await expect(page.locator('[data-slot]')).toHaveText(['0', '1', '2', '7']);
  }
});
