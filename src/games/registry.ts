import { noContent } from '../content/source.ts';
import { register, type RegisteredGame } from '../engine/game.ts';
import { mastermind } from './mastermind/index.ts';

/** Every game, in the order of the home page. */
export const games: readonly RegisteredGame[] = [register(mastermind, noContent)];

export function findGame(kind: string): RegisteredGame | undefined {
  return games.find((game) => game.kind === kind);
}

/** For a kind that came from the database. */
export function gameOf(kind: string): RegisteredGame {
  const game = findGame(kind);
  if (!game) throw new Error(`No game of kind ${kind} is registered`);
  return game;
}
