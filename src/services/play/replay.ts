import type { Board } from '../../engine/game.ts';
import { RESIGN, type Entry } from '../../engine/referee.ts';
import { at } from '../../engine/result.ts';
import type { Sitting } from './stored-game.ts';

export interface Replay {
  board: Board;
  moves: { name: string; text: string }[];
}

/** The board as the player saw it after the first `step` entries of the log. */
export function boardAt(
  { game, referee, puzzle, seats, own }: Sitting,
  log: readonly Entry[],
  step: number,
): Board {
  const state = referee.replay(JSON.parse(puzzle.firstState), log.slice(0, step)).at(-1);
  return game.present(
    referee.rules.view(state, own.position),
    seats.map((seat) => seat.name),
  );
}

export function replayOf(sitting: Sitting, log: readonly Entry[], step: number): Replay {
  return {
    board: boardAt(sitting, log, step),
    moves: log.map(({ seat, move }) => ({
      name: at(sitting.seats, seat).name,
      text: move === RESIGN ? 'resigned' : move,
    })),
  };
}
