// How long hints and reviews take through a real server, alone and in a crowd, and
// what reviews cost another player.
import { startServer } from '../../scripts/server-process.ts';
import { games } from '../../src/games/registry.ts';
import { makeMoves } from '../support/mastermind.ts';
import { millisecondsFor, percentile, rounded } from '../support/measure.ts';
import { Player } from '../support/player.ts';
import { playAtRandom } from '../support/random-games.ts';
import { onStage, type Stage } from '../support/stage.ts';

const GAMES_A_PRESET = 3;
const BYSTANDER_ROUNDS = 5;
const MOVES_A_ROUND = 300;
const CROWD = 100;
const FIRST_MOVES = {
  mastermind: '0123',
  hangman: 'e',
  adagrams: '-',
  wheel: 'spin',
  'pirate-ship': 'random',
};

/** Random play takes Zen to its 100th guess, and leaves the books at once. Returns the games' paths. */
async function timeCoach(stage: Stage, player: Player): Promise<string[]> {
  const paths: string[] = [];
  const results: Record<string, object> = {};
  for (const game of games.filter(({ coach }) => coach)) {
    for (const preset of Object.keys(game.rules.presets)) {
      const [hints, reviews, cached]: [number[], number[], number[]] = [[], [], []];
      for (let played = 0; played < GAMES_A_PRESET; played++) {
        const path = await playAtRandom(stage, player, game, preset, async (open) => {
          hints.push(await millisecondsFor(() => player.post(`${open}/hint`, { level: 'move' })));
        });
        reviews.push(await millisecondsFor(() => player.get(`${path}/review`)));
        cached.push(await millisecondsFor(() => player.get(`${path}/review`)));
        paths.push(path);
      }
      results[`${game.kind} ${preset}`] = {
        'slowest hint, ms': rounded(Math.max(...hints), 0),
        'slowest review, ms': rounded(Math.max(...reviews), 0),
        'cached, ms': rounded(percentile(cached, 0.5), 0),
      };
    }
  }
  console.table(results);
  console.log('A hint must take under 300 ms, and a review under 2,000.');
  return paths;
}

async function timeBystander(
  stage: Stage,
  student: Player,
  bystander: Player,
  paths: string[],
): Promise<void> {
  const round = (): Promise<number[]> => makeMoves(bystander, (moves) => moves < MOVES_A_ROUND);
  const [quiet, busy]: [number[], number[]] = [[], []];
  let reviews = 0;
  await round();

  for (let rounds = 0; rounds < BYSTANDER_ROUNDS; rounds++) {
    quiet.push(...(await round()));
    let done = false;
    const study = async (): Promise<void> => {
      while (!done) {
        if (reviews % paths.length === 0) await stage.db.review.deleteMany();
        await student.get(`${paths[reviews++ % paths.length]}/review`);
      }
    };
    const studying = study();
    busy.push(...(await round()));
    done = true;
    await studying;
  }

  const [before, during] = [percentile(quiet, 0.99), percentile(busy, 0.99)];
  console.log(
    `Another player's p99 move: ${rounded(before)} ms alone, ${rounded(during)} ms beside ${reviews} reviews` +
      ` made back to back. That is ${rounded(during / before)} times, and must be at most 2.`,
  );
}

/** Guests on their second move ask for a hint: first one after another, and then all at once. */
async function timeCrowd(url: string): Promise<void> {
  const crowd = Array.from({ length: CROWD }, () => new Player(url));
  const prepare = (kind: string, move: string): Promise<(() => Promise<string>)[]> =>
    Promise.all(
      crowd.map(async (player) => {
        const path = await player.post(`/play/${kind}`);
        await player.post(`${path}/moves`, { move, turn: '0' });
        return () => player.post(`${path}/hint`, { level: 'move' });
      }),
    );

  const results: Record<string, object> = {};
  for (const [kind, move] of Object.entries(FIRST_MOVES)) {
    let inTurn = 0;
    for (const ask of await prepare(kind, move)) inTurn += await millisecondsFor(ask);
    const waits = await Promise.all((await prepare(kind, move)).map((ask) => millisecondsFor(ask)));
    results[kind] = {
      'one after another, ms': rounded(inTurn, 0),
      'at once: median, ms': rounded(percentile(waits, 0.5), 0),
      'at once: last, ms': rounded(Math.max(...waits), 0),
      ratio: rounded(Math.max(...waits) / inTurn),
    };
  }
  console.table(results);
  console.log(`All ${CROWD} who asked at once were answered.`);
}

await onStage('sqlite', async (stage) => {
  const server = await startServer(stage.settings);
  try {
    const student = await new Player(server.url).signUp('student@example.com');
    const bystander = await new Player(server.url).signUp('bystander@example.com');
    await timeBystander(stage, student, bystander, await timeCoach(stage, student));
    await timeCrowd(server.url);
  } finally {
    await server.stop();
  }
});
