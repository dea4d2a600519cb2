// What a long history costs: the time of three requests that depend on it, and an export's memory.
import { startServer } from '../scripts/server-process.ts';
import { PROVIDERS } from '../src/db/provider.ts';
import { MOST_MOVES } from '../src/core/play/play.ts';
import { addHistory } from './support/fill.ts';
import { peakMegabytes } from './support/load.ts';
import { millisecondsFor, percentile, rounded } from './support/measure.ts';
import { PASSWORD, Player } from './support/player.ts';
import { onStage, secondsAgo, series, type Stage } from './support/stage.ts';

const SIZES = [2000, 20_000];
const ROUNDS = 15;
const IMAGE_FLAGS = '--max-semi-space-size=8 --max-old-space-size=256';

interface Veteran {
  player: Player;
  email: string;
  id: string;
}

async function veteran(stage: Stage, url: string, games: number): Promise<Veteran> {
  const email = `history${games}@example.com`;
  const player = await new Player(url).signUp(email);
  const { id } = await stage.db.user.findUniqueOrThrow({ where: { email } });
  await addHistory(stage, id, games);
  return { player, email, id };
}

/** Each prepares a request, and returns the function that makes it. */
const REQUESTS: Record<string, (who: Veteran, round: number) => Promise<() => Promise<unknown>>> = {
  async 'A guest logs in'({ player, email }) {
    const guest = new Player(player.url);
    await guest.post(`${await guest.post('/play/mastermind')}/resign`);
    await guest.post('/daily/mastermind');
    return () => guest.post('/login', { email, password: PASSWORD });
  },
  'A change of zone'({ player }, round) {
    const fields = { theme: 'system', timeZone: round % 2 ? 'Asia/Tokyo' : 'UTC' };
    return Promise.resolve(() => player.post('/settings/preferences', fields));
  },
  'Opening a daily': ({ player }) =>
    Promise.resolve(async () => {
      await player.get('/daily');
      await player.get(await player.post('/daily/mastermind'));
    }),
};

/** How long the work takes, and the longest that a bystander waits for the database meanwhile. */
async function timed(url: string, work: () => Promise<unknown>): Promise<[number, number]> {
  const bystander = new Player(url);
  let [longest, done] = [0, false];
  const taken = millisecondsFor(work).finally(() => (done = true));
  while (!done) longest = Math.max(longest, await millisecondsFor(() => bystander.get('/readyz')));
  return [await taken, longest];
}

async function requests(stage: Stage, url: string): Promise<void> {
  const veterans: Veteran[] = [];
  for (const games of SIZES) veterans.push(await veteran(stage, url, games));
  const table: Record<string, object> = {};
  for (const [name, prepare] of Object.entries(REQUESTS)) {
    const samples = veterans.map((): [number, number][] => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, who] of veterans.entries())
        samples[index]?.push(await timed(url, await prepare(who, round)));
    }
    const medians = (part: 0 | 1): number[] =>
      samples.map((each) =>
        rounded(
          percentile(
            each.map((sample) => sample[part]),
            0.5,
          ),
        ),
      );
    const [few = NaN, many = NaN] = medians(0);
    table[name] = {
      '2,000 games, ms': few,
      '20,000 games, ms': many,
      ratio: rounded(many / few),
      'a bystander’s longest wait, ms': medians(1)[1],
    };
  }
  console.table(table);
}

/** Two exports at once, of games that have run out of moves. */
async function exportPeak(stage: Stage, games: number): Promise<number> {
  const server = await startServer({ ...stage.settings, NODE_OPTIONS: IMAGE_FLAGS });
  try {
    const { player, id } = await veteran(stage, server.url, games);
    for (let game = 0; game < games; game++) {
      await stage.db.$executeRawUnsafe(`${series(MOST_MOVES - 1, 2)}
        INSERT INTO "Attempt" ("gameId", "number", "seat", "move", "feedback", "playedAt")
        SELECT '${id}-${game}', n, 0, '0123', '{}', ${secondsAgo(stage.provider, '0')} FROM series`);
    }
    await stage.db.game.updateMany({
      where: { id: { startsWith: `${id}-` } },
      data: { moves: MOST_MOVES },
    });
    const second = Object.assign(new Player(server.url), { cookie: player.cookie });
    await Promise.all([player.get('/profile/export.json'), second.get('/profile/export.csv')]);
    return Math.round(peakMegabytes(server));
  } finally {
    await server.stop();
  }
}

for (const provider of PROVIDERS) {
  await onStage(provider, async (stage) => {
    console.log(`${provider}: medians of ${ROUNDS}.`);
    const server = await startServer(stage.settings);
    await requests(stage, server.url).finally(() => server.stop());
    const [few, many] = [await exportPeak(stage, 20), await exportPeak(stage, 100)];
    console.log(`Peak MB in two exports: ${few} with 20 games of 3,000 moves, ${many} with 100.`);
  });
}
