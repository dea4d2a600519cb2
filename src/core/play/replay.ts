import type { Board } from '../../engine/definition.ts';
import type { LoggedMove } from '../../engine/referee.ts';
import { sceneOf, type PlayersGame } from './stored-game.ts';

/** The board as a seat at the player's screen saw it after the first `step` moves of the log. */
export function boardAt(
  game: PlayersGame,
  log: readonly LoggedMove[],
  step: number,
  seat = game.ownSeat.position,
): Board {
  const { definition, referee, puzzle } = game;
  const state = referee.replay(JSON.parse(puzzle.firstState), log.slice(0, step)).at(-1);
  return definition.present(referee.view(state, seat), sceneOf(game, null));
}
