import { readdirSync } from 'node:fs';

/**
 * Each game's player, `tests/browser/games/<kind>.ts`. It reads only the page, and exports:
 *
 * - `preset`: the one to play in browser tests.
 * - `tap(page)`: makes one legal move with the pointer alone, with JavaScript on or off.
 * - `type(page)`: makes one legal move with the keyboard alone.
 */
export const players = await Promise.all(
  readdirSync(new URL('../../../views/games', import.meta.url)).map(async (kind) => ({
    kind,
    ...(await import(`../games/${kind}.ts`)),
  })),
);
