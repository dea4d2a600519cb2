import { move, signUp, startGame } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ viewport: { width: 360, height: 640 } });

const running = (page) => page.evaluate(() => document.getAnimations().length);

test('a phone’s home page opens on the dailies, the coach and friends', async ({ page }) => {
  await page.goto('.');
  for (const name of ['Today’s dailies', 'A coach at your side', 'Play with friends'])
    await expect(page.getByRole('heading', { name })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('button', { name: 'Daily Pirate Ship' })).toBeInViewport({
    ratio: 1,
  });
});

test('a first game’s example gives way to typing, which is not lost', async ({ page }) => {
  await page.goto('play/mastermind');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.getByText('Got it')).toBeInViewport();
  await move(page, () => page.keyboard.type('0123\n'));
  await expect(page.locator('#example')).toHaveCount(0);
});

test('an example that was put away stays away after a refresh', async ({ page, context }) => {
  await startGame(page, 'hangman');
  await expect
    .poll(async () => (await context.cookies()).map(({ name }) => name))
    .toContain('example');
  await page.reload();
  await expect(page.getByText('An example')).toBeVisible();
  await expect(page.getByText('Got it')).toBeHidden();
});

test('a win is celebrated in view, once, and not under reduced motion', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.played = new Set();
    addEventListener('animationstart', ({ animationName }) => window.played.add(animationName));
  });
  const played = () => page.evaluate(() => [...window.played]);
  async function win() {
    await startGame(page, 'mastermind');
    const secret = await site.secretOf(page.url());
    await move(page, () => page.keyboard.type(`${secret}\n`));
    await expect(page.getByRole('button', { name: 'Play again' })).toBeInViewport({ ratio: 1 });
    await expect.poll(() => running(page)).toBe(0);
  }

  await win();
  expect(await played()).toContain('confetti');
  await page.reload();
  expect([await running(page), await played()]).toEqual([0, []]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await win();
  expect(await played()).toEqual(['ending-waits']);
});

test('sound and vibration have one switch, which is remembered', async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    navigator.vibrate = () => window.heard.push('buzz');
    OscillatorNode.prototype.start = () => window.heard.push('tone');
    OscillatorNode.prototype.stop = () => {};
  });
  const sound = page.getByRole('button', { name: 'Sound and vibration' });
  await startGame(page, 'mastermind');
  await page.keyboard.type('0');
  expect(await page.evaluate(() => window.heard)).toEqual(['buzz', 'tone']);
  await sound.click();
  await page.reload();
  await expect(sound).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.type('0');
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});

test('on an iPhone’s home screen an export goes to the share sheet, even if it comes late', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.standalone = true;
    let taps = 0;
    navigator.share = async ({ files: [file] }) => {
      if (++taps === 1) throw new DOMException('', 'NotAllowedError');
      window.saved = [file.name, file.type, (await file.text()).slice(0, 7)];
    };
  });
  await signUp(page);
  await page.goto('settings');
  await page.getByRole('link', { name: 'CSV' }).click();
  await page.getByRole('button', { name: 'Save it' }).click();
  await expect
    .poll(() => page.evaluate(() => window.saved))
    .toEqual(['parlour-history.csv', 'text/csv', 'id,date']);
  await expect(page).toHaveURL(/settings$/);
});

test('resigning, at the foot of the page, comes back to the reveal', async ({ page }) => {
  await startGame(page, 'pirate-ship');
  await page.getByText('Resign', { exact: true }).click();
  await page.getByRole('button', { name: 'Resign this game' }).click();
  await expect(page.locator('#result')).toBeInViewport();
  await expect(page.locator('#status')).toBeInViewport();
});

test('the second half of a double tap on something that goes away plays no move', async ({
  page,
}) => {
  await startGame(page, 'adagrams');
  const { x, y } = await page.getByRole('button', { name: 'Skip' }).boundingBox();
  await page.evaluate(() => {
    const sheet = document.body.appendChild(document.createElement('dialog'));
    sheet.onclick = () => sheet.close();
    sheet.showModal();
  });
  await page.mouse.dblclick(x + 10, y + 10);
  await move(page, () => page.getByRole('button', { name: 'Skip' }).press('Enter'));
  await page.reload();
  await expect(page.locator('main')).toHaveAttribute('data-turn', '1');
});
