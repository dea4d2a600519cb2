// How long a drill takes to arrive through a real server, and how well the rating ranks simulated players.
import { startServer } from '../../scripts/server-process.ts';
import { mean } from '../../src/engine/arithmetic.ts';
import { LEVELS } from '../../src/engine/drill.ts';
import { ratingOfLevel, UNRATED } from '../../src/features/training/rating.ts';
import { games } from '../../src/games/registry.ts';
import { solver, STRENGTHS } from '../support/simulated-solvers.ts';
import { millisecondsFor, percentile, rounded } from '../support/measure.ts';
import { Player } from '../support/player.ts';
import { onStage } from '../support/stage.ts';

const DRILLS_A_LEVEL = 10;
const FIELDS = 1000;

await onStage('sqlite', async ({ db, settings }) => {
  const server = await startServer(settings);
  try {
    const player = await new Player(server.url).signUp('student@example.com');
    const { id: userId } = await db.user.findFirstOrThrow();
    const results: Record<string, object> = {};
    for (const { kind, drills = {} } of games) {
      for (const type of Object.keys(drills)) {
        const [arrivals, marks]: [number[], number[]] = [[], []];
        for (let drill = 0; drill < LEVELS * DRILLS_A_LEVEL; drill++) {
          await db.rating.deleteMany();
          const rating = ratingOfLevel(drill % LEVELS) + 191;
          await db.rating.create({ data: { ...UNRATED, userId, kind, rating } });
          let path = '';
          const arrive = async (): Promise<unknown> =>
            player.get((path = await player.post(`/train/${kind}`, { type })));
          arrivals.push(await millisecondsFor(arrive));
          marks.push(await millisecondsFor(() => player.post(`${path}/resign`)));
        }
        results[`${kind} ${type}`] = {
          'first, ms': rounded(arrivals.shift() ?? 0, 0),
          'median, ms': rounded(percentile(arrivals, 0.5), 0),
          'slowest of the rest, ms': rounded(Math.max(...arrivals), 0),
          'slowest answer, ms': rounded(Math.max(...marks), 0),
        };
      }
    }
    console.table(results);
    console.log('A drill must arrive, with its page, within 300 ms.');
  } finally {
    await server.stop();
  }
});

const seeds = [...Array(FIELDS).keys()];
const rows = STRENGTHS.map((strength: number) => {
  const ratingOf = (each: number, seed: number): number => solver(each, seed, 30).rating;
  const share = (all: boolean[]): number => rounded(100 * mean(all.map(Number)), 1);
  return {
    strength,
    'rating after 30': rounded(mean(seeds.map((seed) => ratingOf(strength, seed))), 0),
    'above one 300 weaker, %': share(
      seeds.map((seed) => ratingOf(strength, seed) > ratingOf(strength - 300, seed)),
    ),
    'solved of the next 30, %': share(
      seeds.flatMap((seed) => solver(strength, seed, 60).answers.slice(30)),
    ),
  };
});
console.table(rows);
