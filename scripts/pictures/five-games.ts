// The README's picture: each game on a phone, a few moves in.
import type { Page } from '@playwright/test';
import { PHONE, play, signUp, submit, type Studio } from './studio.ts';

/** A game, and its moves or else how many to take from the coach. */
const GAMES: [string, string[] | number][] = [
  ['mastermind', ['0123', '1647', '4562']],
  ['hangman', [...'esartino']],
  ['adagrams', 2],
  ['wheel', ['spin', 'r', 'spin']],
  ['pirate-ship', ['random', ...'B2 D4 F6 H8 C7 G3 E5 E9 E2 I5 I6 I4'.split(' ')]],
];

async function followCoach(page: Page, game: string, count: number): Promise<void> {
  for (let turn = 0; turn < count; turn++) {
    await submit(page, `${game}/hint`, { level: 'move' });
    await page.goto(game);
    const move = (await page.locator('[data-hint]').getAttribute('data-hint')) ?? '';
    await submit(page, `${game}/moves`, { move, turn });
  }
}

export async function fiveGames(studio: Studio): Promise<void> {
  const [page, shots] = [await studio.device(PHONE), [] as Buffer[]];
  await signUp(page, 'Ann');
  for (const [index, [kind, moves]] of GAMES.entries()) {
    const game = await submit(
      page,
      `/play/${kind}`,
      kind === 'pirate-ship' ? { preset: 'fleet' } : {},
    );
    await (Array.isArray(moves) ? play(page, game, moves) : followCoach(page, game, moves));
    await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
    await page.goto(game);
    shots.push(await page.screenshot({ animations: 'disabled' }));
  }
  await studio.save('screenshot.webp', shots);
}
