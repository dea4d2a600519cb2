// Engine time for a person's move and the computers' replies, over seeded random games of each setup.
import { chanceFrom } from '../src/engine/chance.ts';
import { Match } from '../src/games/match.ts';
import { games } from '../src/games/registry.ts';
import { percentile, rounded } from './support/measure.ts';
import { specimenOf } from './support/specimen.ts';

const GAMES_A_SETUP = 30;
/** Each game is played this many times and a move's fastest time kept, to leave out the machine's pauses. */
const RUNS = 3;

const results: Record<string, object> = {};
for (const game of games) {
  const { choices, move } = await specimenOf(game);
  const run = (): number[] =>
    choices.flatMap((choice) =>
      Array.from({ length: GAMES_A_SETUP }, (_, index) => {
        const match = new Match(game, { ...choice, seed: `bench ${index}` });
        const random = chanceFrom('bench')(String(index));
        const times: number[] = [];
        while (!match.outcome) {
          const text = move(match.view(match.seat), random);
          const start = performance.now();
          match.play(text);
          times.push(performance.now() - start);
        }
        return times;
      }).flat(),
    );

  const runs = Array.from({ length: RUNS }, run);
  const [cold = []] = runs;
  const times = cold.map((_, index) => Math.min(...runs.map((each) => each[index] ?? Infinity)));
  results[game.kind] = {
    moves: times.length,
    'median ms': rounded(percentile(times, 0.5)),
    'p99 ms': rounded(percentile(times, 0.99)),
    'worst ms': rounded(percentile(times, 1)),
    'worst in the first, cold run': rounded(percentile(cold, 1)),
  };
}
console.table(results);
console.log('The limit is 20 ms.');
