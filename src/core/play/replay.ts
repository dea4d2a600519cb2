import type { Board } from '../../engine/definition.ts';
import type { LoggedMove } from '../../engine/referee.ts';
import type { PlayersGame } from './stored-game.ts';

/** The board as the player saw it after the first `step` moves of the log. */
export function boardAt(game: PlayersGame, log: readonly LoggedMove[], step: number): Board {
  const { definition, referee, puzzle, seats, ownSeat } = game;
  const state = referee.replay(JSON.parse(puzzle.firstState), log.slice(0, step)).at(-1);
  const scene = { names: seats.map((seat) => seat.name), pack: referee.pack, draft: null };
  return definition.present(referee.view(state, ownSeat.position), scene);
}
