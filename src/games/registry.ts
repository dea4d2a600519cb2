import { books } from '../content/books.ts';
import { phrases } from '../content/phrases.ts';
import { noContent } from '../content/source.ts';
import { words } from '../content/words.ts';
import { register, type RegisteredGame } from '../engine/game.ts';
import { adagrams } from './adagrams/index.ts';
import { hangman } from './hangman/index.ts';
import { mastermind } from './mastermind/index.ts';
import { pirateShip } from './pirate-ship/index.ts';
import { wheel } from './wheel/index.ts';

/** Every game, in the order of the home page. */
export const games: readonly RegisteredGame[] = [
  register(mastermind, books),
  register(hangman, words),
  register(adagrams, words),
  register(wheel, phrases),
  register(pirateShip, noContent),
];

export function findGame(kind: string): RegisteredGame | undefined {
  return games.find((game) => game.kind === kind);
}

/** For a kind that came from the database. */
export function gameOf(kind: string): RegisteredGame {
  const game = findGame(kind);
  if (!game) throw new Error(`No game of kind ${kind} is registered`);
  return game;
}
