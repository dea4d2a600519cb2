import { millisecondsFor } from './measure.ts';
import type { Player } from './player.ts';

const GUESSES = 10;

/**
 * Plays Medium games for as long as `keepGoing` says, and times each move until its new board
 * has come. Starting a game is not timed.
 */
export async function makeMoves(
  player: Player,
  keepGoing: (moves: number) => boolean,
): Promise<number[]> {
  const times: number[] = [];
  while (keepGoing(times.length)) {
    const game = await player.post('/play/mastermind', { preset: 'medium' });
    let over = false;
    for (let turn = 0; turn < GUESSES && !over && keepGoing(times.length); turn++) {
      const move = ((turn * 1237 + 83) % 4096).toString(8).padStart(4, '0');
      const time = await millisecondsFor(async () => {
        // A lucky guess may have won already.
        over = !(await player.move(game, move, turn));
      });
      if (!over) times.push(time);
    }
  }
  return times;
}
