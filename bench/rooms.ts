// A party of 25 and one of 100, each from one address at the default limits, race through a mix of
// every game. Each player moves every two seconds.
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer, type ServerProcess } from '../scripts/server-process.ts';
import { games } from '../src/games/registry.ts';
import type { LivePage } from './support/live-page.ts';
import { cpuMs } from './support/load.ts';
import { millisecondsFor, percentile, rounded } from './support/measure.ts';
import { Party } from './support/party.ts';
import { Player } from './support/player.ts';
import { onStage, type Stage } from './support/stage.ts';

const [FEW, MANY] = [25, 100];
const MATCH = { format: 'race', kind: 'mix', rounds: String(games.length), seconds: '30' };
/** The host moves on from each round's results after this long. */
const RESULTS_MS = 1000;
const PATIENCE_MS = 60_000;

/** Says whether it came true in time. */
async function within(ms: number, isTrue: () => boolean): Promise<boolean> {
  const end = performance.now() + ms;
  while (!isTrue() && performance.now() < end) await sleep(10);
  return isTrue();
}

const latest = ({ shown }: LivePage): Record<string, string | undefined> =>
  shown.at(-1)?.data ?? {};

/** Plays the match. Returns how long each round took to reach the last phone, from the host's press. */
async function host({ room, screen, phones }: Party): Promise<number[]> {
  async function untilEveryPhone(has: (phone: LivePage) => boolean): Promise<void> {
    if (!(await within(PATIENCE_MS, () => phones.every(has))))
      throw new Error('A phone did not follow the room');
  }
  const dealing: number[] = [];
  for (let round = 0; round < games.length; round++) {
    const pressedAt = performance.now();
    const dealtAt = ({ shown }: LivePage): number | undefined =>
      shown.find(({ arrivedAt, data }) => arrivedAt > pressedAt && data.turn)?.arrivedAt;
    await (round === 0 ? screen.submit(`${room}/start`, MATCH) : screen.submit(`${room}/skip`, {}));
    await untilEveryPhone((phone) => dealtAt(phone) !== undefined);
    dealing.push(Math.max(...phones.map((phone) => dealtAt(phone) ?? NaN)) - pressedAt);
    await untilEveryPhone((phone) => latest(phone).place === 'results');
    await sleep(RESULTS_MS);
  }
  await screen.submit(`${room}/skip`, {});
  await untilEveryPhone((phone) => latest(phone).place === 'podium');
  return dealing;
}

/** Someone outside the room asks for a page four times a second. Returns their longest wait. */
async function standBy(url: string, work: Promise<unknown>): Promise<number> {
  const bystander = new Player(url);
  const done = work.then(() => true);
  let longest = 0;
  while (!(await Promise.race([done, sleep(250)])))
    longest = Math.max(longest, await millisecondsFor(() => bystander.get('/join')));
  return longest;
}

async function measure(stage: Stage, server: ServerProcess, players: number) {
  const party = await Party.of(stage, server.url, players);
  const { traffic, moves, screen } = party;
  const before = { ...traffic, cpu: cpuMs(server) };
  party.play();
  const match = host(party).finally(() => party.leave());
  const longestWait = await standBy(server.url, match);

  const times = moves.map(({ sentAt, shownAt }) => shownAt - sentAt);
  const lags = moves.flatMap(({ sentAt, storedAt }) => {
    if (storedAt === null) return [];
    return (screen.shown.find(({ askedAt }) => askedAt >= storedAt)?.arrivedAt ?? NaN) - sentAt;
  });
  return {
    Moves: moves.length,
    'Too late for their round': moves.length - lags.length,
    Refusals: traffic.refusals,
    'A move: median ms': percentile(times, 0.5),
    'A move: p99 ms': percentile(times, 0.99),
    'To the screen: median ms': percentile(lags, 0.5),
    'To the screen: p99 ms': percentile(lags, 0.99),
    'To the screen: worst ms': percentile(lags, 1),
    'A new round to every phone: median ms': percentile(await match, 0.5),
    'A new round to every phone: worst ms': percentile(await match, 1),
    'A bystander: worst ms': longestWait,
    'CPU ms a move': (cpuMs(server) - before.cpu) / moves.length,
    'Requests a move': (traffic.requests - before.requests) / moves.length,
    'Events a move': (traffic.events - before.events) / moves.length,
  };
}

const partyOf = (players: number): ReturnType<typeof measure> =>
  onStage('sqlite', async (stage) => {
    const server = await startServer({ ...stage.settings, RATE_LIMIT_SCALE: '1' });
    return measure(stage, server, players).finally(() => server.stop());
  });

const [few, many] = [await partyOf(FEW), await partyOf(MANY)];
const rows = (Object.keys(many) as (keyof typeof many)[]).map((name) => [
  name,
  {
    [`${FEW} players`]: rounded(few[name]),
    [`${MANY} players`]: rounded(many[name]),
    ...(name.endsWith(' a move') && { ratio: rounded(many[name] / few[name]) }),
  },
]);
console.table(Object.fromEntries(rows));
console.log('The limits are no refusals, 250 ms for a move’s p99, and 1,000 ms to the screen.');
console.log(`Work that grew with the square of the players would have a ratio of ${MANY / FEW}.`);
if (few.Refusals + many.Refusals > 0) process.exitCode = 1;
