import type { Board, Study } from '../../engine/definition.ts';
import type { LoggedMove } from '../../engine/referee.ts';
import { sceneOf, type PlayersGame, type StoredGame } from './stored-game.ts';

/** The state after the first `step` moves of the log. */
export function stateAt(game: StoredGame, log: readonly LoggedMove[], step: number): unknown {
  return game.referee.replay(JSON.parse(game.puzzle.firstState), log.slice(0, step)).at(-1);
}

/** The board as a seat at the player's screen saw it after the first `step` moves of the log. */
export function boardAt(
  game: PlayersGame,
  log: readonly LoggedMove[],
  step: number,
  seat = game.ownSeat.position,
  study?: Study,
): Board {
  const view = game.referee.view(stateAt(game, log, step), seat);
  return game.definition.present(view, { ...sceneOf(game, null), study });
}
