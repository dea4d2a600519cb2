// `npm run bench`: what a move costs, beside a bare baseline in the same run. Name
// scenarios to run only those: npm run bench -- sqlite streams
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer, type ServerProcess } from '../scripts/server-process.ts';
import { LANGUAGE_CODES } from '../src/content/languages/index.ts';
import type { Provider } from '../src/db/provider.ts';
import { games } from '../src/games/registry.ts';
import { packagePath } from '../src/paths.ts';
import { addGames, addUsers } from './support/fill.ts';
import { Load, peakMegabytes, type Mover } from './support/load.ts';
import { percentile, rounded } from './support/measure.ts';
import { Player } from './support/player.ts';
import { everyGameInTurn, playAtRandom } from './support/random-games.ts';
import { onStage, type Stage } from './support/stage.ts';

const WARM_UP_MOVES = 100;
/** Rounds alternate with the baseline's, so that both meet the same state of the machine. */
const ROUNDS = 4;
const MOVES_A_ROUND = 40;
const IDLE_STREAMS = 1000;

interface Scenario {
  provider?: Provider;
  instances?: number;
  storedGames?: number;
  /** Moves are sent as the page's script sends them, and not by a plain form. */
  hasScript?: true;
  mover?(stage: Stage): Mover;
  /** After each round, waits for the server to review its games, and counts that apart. */
  reviews?: true;
  /** Sets up whatever goes on beside the moves, and returns the way to end it. */
  beside?(stage: Stage, url: string): Promise<() => unknown>;
}

async function idleStreams(_stage: Stage, url: string): Promise<() => void> {
  const streams = [] as { destroy(): void }[];
  while (streams.length < IDLE_STREAMS) {
    const guest = new Player(url);
    const table = await guest.post('/tables', { kind: 'adagrams' });
    streams.push(await guest.listen(table), await guest.listen(table));
  }
  return () => streams.forEach((stream) => stream.destroy());
}

/** Hints and a review in every preset, and then more of the same for as long as the moves go on. */
async function coaching(
  stage: Stage,
  url: string,
  languages: readonly string[] = ['en'],
): Promise<() => Promise<void>> {
  const student = await new Player(url).signUp('student@example.com');
  let done = false;
  const lessons = async (): Promise<void> => {
    const courses = languages.flatMap((language) =>
      games
        .filter(({ hasLanguage }) => hasLanguage ?? language === 'en')
        .map((game) => ({ game, language })),
    );
    for (const { game, language } of courses) {
      for (const preset of done ? [] : Object.keys(game.rules.presets)) {
        const hint = async (path: string): Promise<void> =>
          void (await student.post(`${path}/hint`, { level: 'move' }));
        await student.get(
          `${await playAtRandom(stage, student, game, preset, hint, language)}/review`,
        );
      }
    }
  };
  await lessons();
  const studying = (async () => {
    while (!done) await lessons();
  })();
  return () => {
    done = true;
    return studying;
  };
}

async function allReviewed({ db }: Stage): Promise<void> {
  while ((await db.unreviewedGame.count()) > 0) await sleep(200);
}

const SCENARIOS: Record<string, Scenario> = {
  browser: { hasScript: true, reviews: true },
  'five-games': { hasScript: true, reviews: true, mover: everyGameInTurn },
  sqlite: { reviews: true },
  postgresql: { provider: 'postgresql' },
  'two-instances': { provider: 'postgresql', instances: 2 },
  '100k-games': { storedGames: 100_000 },
  '1m-games': { storedGames: 1_000_000 },
  streams: { beside: idleStreams },
  coach: { beside: coaching },
  languages: { beside: (stage, url) => coaching(stage, url, LANGUAGE_CODES) },
};

function figures(load: Load, baseline: Load): object {
  const cpu = ({ cpuMs, times }: Load): number => cpuMs / times.length;
  return {
    'moves/s': rounded(load.times.length / load.seconds, 0),
    'p50 ms': rounded(percentile(load.times, 0.5), 0),
    'p99 ms': rounded(percentile(load.times, 0.99), 0),
    'CPU ms/move': rounded(cpu(load)),
    '× baseline': rounded(cpu(load) / cpu(baseline)),
    ...(load.reviewMs > 0 && {
      'reviews ms/move': rounded(load.reviewMs / load.times.length),
      '× with reviews': rounded((cpu(load) + load.reviewMs / load.times.length) / cpu(baseline)),
    }),
    'peak MB': rounded(Math.max(...load.servers.map(peakMegabytes)), 0),
  };
}

async function run(stage: Stage, scenario: Scenario, baseline: Load): Promise<object> {
  if (scenario.storedGames) {
    await addUsers(stage, 'other', scenario.storedGames / 100);
    await addGames(stage, 'g', scenario.storedGames, `'other' || (n / 100)`);
  }
  const servers: ServerProcess[] = [];
  try {
    while (servers.length < (scenario.instances ?? 1))
      servers.push(await startServer(stage.settings));
    const load = await Load.on(servers, scenario.mover?.(stage));
    for (const player of load.players) player.hasScript = scenario.hasScript ?? false;
    const end = await scenario.beside?.(stage, servers[0]?.url ?? '');
    await load.warmUp(WARM_UP_MOVES * servers.length);
    if (scenario.reviews) await allReviewed(stage);
    for (let round = 0; round < ROUNDS; round++) {
      await baseline.measure(MOVES_A_ROUND);
      await load.measure(MOVES_A_ROUND);
      if (scenario.reviews) await load.measureReviews(() => allReviewed(stage));
    }
    await end?.();
    return figures(load, baseline);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

await onStage('sqlite', async ({ settings }) => {
  const server = await startServer(settings, [
    process.execPath,
    ...process.execArgv,
    packagePath('bench/support/baseline.ts'),
  ]);
  try {
    const bare = await Load.on([server]);
    await bare.warmUp(WARM_UP_MOVES);
    const results: Record<string, object> = {};
    for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENARIOS)) {
      const scenario = SCENARIOS[name];
      if (!scenario) throw new Error(`The scenarios are: ${Object.keys(SCENARIOS).join(', ')}`);
      const baseline = bare.afresh();
      const result = await onStage(scenario.provider ?? 'sqlite', (stage) =>
        run(stage, scenario, baseline),
      );
      results.baseline ??= figures(baseline, baseline);
      results[name] = result;
    }
    console.table(results);
  } finally {
    await server.stop();
  }
});
