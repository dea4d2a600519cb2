import { phrasesFitting } from '../../games/wheel/specimen.ts';

export const preset = 'classic';

/** The board as text, with an underscore for each blank tile. */
function readPattern(page) {
  return page.locator('#phrase > span').evaluateAll((runs) =>
    runs
      .map((run) => [...run.children].map((tile) => tile.textContent || '_').join(''))
      .join(' ')
      .replaceAll('- ', '-'),
  );
}

/** Spins, calls common letters until four are showing and one phrase fits, and then solves. */
async function nextMove(page) {
  if (await page.locator('#spin:not([aria-disabled])').count()) return 'spin';
  const pattern = await readPattern(page);
  const open = await page.locator('[id^=key-]:not([aria-disabled])').allTextContents();
  const letter = [...'ETAOINSHRDLCUMWFGYPBVKJXQZ'].find((key) => open.includes(key));
  if (letter && new Set(pattern.match(/[A-Z]/g)).size < 4) return letter;
  const [phrase, ...rivals] = phrasesFitting(pattern);
  return rivals.length > 0 && letter ? letter : phrase;
}

export async function tap(page) {
  const move = await nextMove(page);
  if (move === 'spin') return page.getByRole('button', { name: 'Spin' }).click();
  if (move.length === 1) return page.getByRole('button', { name: move, exact: true }).click();
  await page.locator('#solve').click();
  await page.getByLabel('Solve the phrase').fill(move);
  return page.locator('#typed button').click();
}

export async function type(page) {
  const move = await nextMove(page);
  if (move === 'spin') return page.keyboard.press('Space');
  return page.keyboard.type(move.length === 1 ? move : `\n${move}\n`);
}
