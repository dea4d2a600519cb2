import type { GameDefinition } from '../engine/definition.ts';
import { adagrams } from './adagrams/index.ts';
import { hangman } from './hangman/index.ts';
import { mastermind } from './mastermind/index.ts';
import { pirateShip } from './pirate-ship/index.ts';
import { wheel } from './wheel/index.ts';

/** Every game, in the order of the home page. */
export const games: readonly GameDefinition[] = [mastermind, hangman, adagrams, wheel, pirateShip];

export function findGame(kind: string): GameDefinition | undefined {
  return games.find((game) => game.kind === kind);
}

/** For a kind that came from the database. */
export function gameOf(kind: string): GameDefinition {
  const game = findGame(kind);
  if (!game) throw new Error(`No game of kind ${kind} is registered`);
  return game;
}
