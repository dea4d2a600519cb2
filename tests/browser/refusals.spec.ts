import { move, signUp, startGame } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { PHONE } from './support/phone.ts';
import { players } from './support/players.ts';

test.use(PHONE);

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function expectShown(reason, focused = reason) {
  await expect(reason).not.toBeEmpty();
  await expect(focused).toBeFocused();
  await expect(reason).toBeInViewport({ ratio: 1 });
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('a refusal far down a form comes into view and takes the focus', async ({ page }) => {
      await signUp(page);
      await page.goto('settings');
      await page.locator('#current-for-password').fill('not my password');
      await button(page, 'Change password').click();
      await expectShown(
        page.locator('#current-for-password-error'),
        page.locator('#current-for-password'),
      );
      await page.getByText('Delete your account').click();
      await button(page, 'Delete for good').click();
      await expectShown(
        page.locator('#current-for-delete-error'),
        page.locator('#current-for-delete'),
      );

      await page.goto('play/mastermind');
      await page.locator('[name=preset]:checked').evaluate((radio) => (radio.value = 'gone'));
      await button(page, 'Play').click();
      await expectShown(page.locator('#preset-error'));
    });

    test('in every game, a refused move comes into view', async ({ page }) => {
      for (const { kind, preset } of players) {
        await startGame(page, kind, preset);
        await page.locator('#move').fill('?!');
        await page.evaluate(() => scrollTo(0, 0));
        // With no script to tell how the move was made, a board's hidden field stays hidden.
        const staysHidden = !javaScriptEnabled && (await page.locator('.board-field').count()) > 0;
        await page.keyboard.press('Enter');
        await expectShown(
          page.locator('#move-error'),
          page.locator(staysHidden ? '#move-error' : '#move'),
        );
      }
    });

    test('a stale page’s notice comes into view', async ({ page, context }) => {
      await startGame(page, 'pirate-ship', 'fleet');
      await context.request.post(`${page.url()}/moves`, { form: { turn: 0, move: 'A1 down' } });
      await page.evaluate(() => scrollTo(0, 400));
      await page.locator('#ps-shuffle').click();
      await expectShown(page.locator('#notice'));
      if (javaScriptEnabled) await move(page, () => page.keyboard.type('C1 down\n'));
    });

    test('a button pressed too soon says why', async ({ page }) => {
      await startGame(page, 'pirate-ship', 'fleet');
      await button(page, 'Ready').tap({ force: true });
      await expect(page.locator('#move-error')).toContainText('Place your Galleon first');
      await expect(page.locator('#move-error')).toBeInViewport({ ratio: 1 });
    });

    test('a refused letter does not stay in the field', async ({ page }) => {
      for (const kind of ['hangman', 'wheel']) {
        await startGame(page, kind);
        await page.locator('#move').fill('ф');
        await page.keyboard.press('Enter');
        await expect(page.locator('#move-error')).not.toBeEmpty();
        await expect(page.locator('#move')).toHaveValue('');
      }
    });

    test('filtering the history keeps it in view', async ({ page }) => {
      await startGame(page, 'mastermind');
      await page.goto('profile');
      await page.getByLabel('Result').selectOption('won');
      await button(page, 'Filter').click();
      await expect(page.getByText('No games match')).toBeInViewport();
    });
  });
}

test('after a refused key, arrows and typing carry on', async ({ page }) => {
  await startGame(page, 'hangman');
  await move(page, () => page.locator('#key-w').press('Enter'));
  await page.keyboard.press('Enter');
  await expectShown(page.locator('#move-error'));
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('#key-w + button')).toBeFocused();

  await page.keyboard.press('w');
  await expectShown(page.locator('#move-error'));
  await move(page, () => page.keyboard.press('a'));
});

test('a page that is only a refusal takes the focus', async ({ page, context }) => {
  await startGame(page, 'mastermind');
  await context.clearCookies();
  await page.keyboard.type('0123\n');
  await expect(page.locator('.empty-mark')).toHaveText('404');
  await expectShown(page.locator('h1'));
});
