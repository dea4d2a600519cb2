import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { pino } from 'pino';
import { createApp, openParlour } from '../../src/app.ts';
import { readConfig } from '../../src/config.ts';
import { openDatabase } from '../../src/db/client.ts';
import { RandomOrg } from '../../src/core/play/random-org.ts';
import { openSeeds } from '../../src/core/play/seeds.ts';
import { serverFor } from '../../src/web/server.ts';
import { Client } from '../support/client.ts';
import { emptyDatabase } from '../support/database.ts';
import { mockRandomOrg } from '../support/random-org.ts';
import { until } from '../support/until.ts';

const HOUR = 3_600_000;
const ON = readConfig({
  RANDOM_SOURCE: 'random.org',
  RANDOM_ORG_CONTACT: 'ann@example.com',
  BASE_URL: 'https://example.com/arcade',
});

let mock, logs, log, cleanUps, fetches;

beforeEach(async () => {
  mock = await mockRandomOrg();
  // The real fetch, counted as it is called, so no test need wait to see whether a request comes.
  fetches = vi.spyOn(globalThis, 'fetch');
  logs = [];
  log = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
  cleanUps = [];
});

afterEach(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
  await mock.close();
  fetches.mockRestore();
});

function closing(thing) {
  cleanUps.push(() => thing.close());
  return thing;
}

const openSource = (patience) =>
  closing(
    new RandomOrg(mock.address, 'Parlour', log, {
      timeoutMs: HOUR,
      firstPauseMs: HOUR,
      longestPauseMs: 9 * HOUR,
      ...patience,
    }),
  );
const failures = () => logs.filter(({ reason }) => reason);
const blocks = (count) => until(() => logs.length - failures().length >= count);
const upTo = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);
const refuse = (status, text) => (response) => response.writeHead(status).end(text);
const withLine = (line) => (response, lines) => response.end(lines.with(500, line).join('\n'));
const fetched = () => fetches.mock.calls.map(([url]) => url.pathname);
const hang = () => {};
const NO_QUOTA = refuse(503, 'Error: You have used your quota of random bits for today.\n');

describe('the stock of numbers', () => {
  test('each number is drawn once, and the next block comes before the last runs out', async () => {
    const source = openSource();
    await blocks(1);
    const drawn = upTo(100).flatMap(() => source.draw());
    await blocks(2);
    drawn.push(...upTo(100).flatMap(() => source.draw()));
    expect(drawn).toEqual(upTo(1600));
    expect(mock.requests).toHaveLength(2);
  });

  test('while an answer is awaited, draws come back empty and send no second request', async () => {
    let answer;
    mock.script = [(response, lines) => (answer = () => response.end(lines.join('\r\n')))];
    const source = openSource();
    await until(() => answer);
    expect(upTo(500).flatMap(() => source.draw())).toEqual([]);
    answer();
    await blocks(1);
    expect(source.draw()).toEqual(upTo(8));
    expect(mock.requests).toHaveLength(1);
  });

  test.each([
    ['an error', refuse(503, 'Error: The server is busy\n'), /503/],
    ['numbers under a bad status', (r, lines) => r.writeHead(500).end(lines.join('\n')), /500/],
    ['a redirect', (r) => r.writeHead(302, { Location: '/integers/?num=1024' }).end(), /302/],
    ['a web page', refuse(200, '<html>Prove that you are human</html>'), /not a number/],
    ['nothing', refuse(200, ''), /not a number/],
    ['a number too few', (r, lines) => r.end(lines.slice(1).join('\n')), /1023 numbers/],
    ['a number too many', (r, lines) => r.end([...lines, 1].join('\n')), /1025 numbers/],
    ['a number too large', withLine(65_536), /not a number/],
    ['a negative number', withLine(-1), /not a number/],
    ['a fraction', withLine(1.5), /not a number/],
    ['an answer with no end', (r) => r.write('1\n'.repeat(50_000)), /too long/],
    ['a dropped connection', (r) => r.destroy(), /closed|reset/i],
  ])('%s is thrown away whole, and draws send nothing in the pause', async (_, answer, reason) => {
    mock.script = [answer];
    const source = openSource();
    await until(() => logs.length > 0);
    expect(source.draw()).toEqual([]);
    await source.close();
    expect(logs).toMatchObject([{ reason: expect.stringMatching(reason), pauseMs: HOUR }]);
    expect(fetched()).toEqual(['/quota/', '/integers/']);
  });

  test.each([
    ['silence', hang],
    ['an answer that stalls', (response) => response.write('1\n')],
  ])('%s times out', async (_, answer) => {
    mock.script = [answer];
    openSource({ timeoutMs: 100 });
    await until(() => logs.length > 0);
    expect(logs[0].reason).toMatch(/in time/);
  });

  test('the pause doubles up to the longest, and starts afresh after a success', async () => {
    const busy = refuse(503, 'Error: busy');
    mock.script = [busy, busy, busy, busy, busy, undefined, busy];
    const source = openSource({ firstPauseMs: 2, longestPauseMs: 10 });
    await blocks(1);
    upTo(128).forEach(() => source.draw());
    await blocks(2);
    expect(failures().map(({ pauseMs }) => pauseMs)).toEqual([2, 4, 8, 10, 10, 2]);
  });

  test('an empty quota gets the longest pause at once', async () => {
    mock.script = [NO_QUOTA];
    openSource();
    await until(() => logs.length > 0);
    expect(logs).toMatchObject([{ reason: 'the quota is used up', pauseMs: 9 * HOUR }]);
  });

  test.each([
    [-200, 'the quota is used up', 9 * HOUR],
    [1024 * 16 - 1, 'the quota is used up', 9 * HOUR],
    ['<html>', 'the quota was not a number', HOUR],
  ])('no numbers are asked for when the quota is %s', async (quota, reason, pauseMs) => {
    mock.quotas = [quota];
    const source = openSource();
    await until(() => logs.length > 0);
    await source.close();
    expect([fetched(), logs]).toMatchObject([['/quota/'], [{ reason, pauseMs }]]);
  });

  test('the quota is checked before each block, until it is enough for one', async () => {
    mock.quotas = [0, 1024 * 16];
    const source = openSource({ longestPauseMs: 1 });
    await blocks(1);
    upTo(128).forEach(() => source.draw());
    await blocks(2);
    expect(fetched()).toEqual(['/quota/', '/quota/', '/integers/', '/quota/', '/integers/']);
  });

  test('closing ends the request in hand, and none follows', async () => {
    let ended;
    mock.script = [(response) => (ended = once(response, 'close'))];
    const source = openSource();
    await until(() => mock.requests.length > 0);
    await source.close();
    await ended;
    source.draw();
    await source.close();
    expect([fetched(), logs]).toEqual([['/quota/', '/integers/'], []]);
  });
});

describe('seeds', () => {
  /** Parlour gets these seeds, and its own settings leave RANDOM_SOURCE unset. */
  async function siteWith(seeds) {
    const { settings, remove } = await emptyDatabase();
    cleanUps.push(remove);
    const config = readConfig(settings);
    const db = await openDatabase(config.database, log);
    const parlour = closing(await openParlour(config, { db, log, seeds }));
    const server = closing(serverFor(createApp(parlour)).listen(0, '127.0.0.1'));
    await once(server, 'listening');
    return { db, player: new Client(`http://127.0.0.1:${server.address().port}`) };
  }

  test('by default they are local, and nothing is fetched', async () => {
    const seeds = closing(openSeeds(readConfig({}), log, mock.address));
    expect(seeds.next()).toMatch(/^[\da-f]{64}$/);
    await seeds.close();
    expect(fetched()).toEqual([]);
  });

  test('the request asks for plain, new numbers, and says whose site it is', async () => {
    closing(openSeeds(ON, log, mock.address));
    await blocks(1);
    const headers = { 'user-agent': 'Parlour (+https://example.com/arcade; ann@example.com)' };
    expect(mock.quotaChecks).toMatchObject([{ query: { format: 'plain' }, headers }]);
    const range = { num: '1024', min: '0', max: '65535' };
    expect(mock.requests).toMatchObject([
      {
        pathname: '/integers/',
        query: { ...range, col: '1', base: '10', format: 'plain', rnd: 'new' },
        headers,
      },
    ]);
  });

  test('a source that sends only zeros still gives seeds that differ', async () => {
    mock.script = [(response, lines) => response.end(lines.fill(0).join('\n'))];
    const seeds = closing(openSeeds(ON, log, mock.address));
    await blocks(1);
    expect(new Set(upTo(90).map(seeds.next)).size).toBe(90);
  });

  test('a puzzle’s seed is the HMAC of its own numbers under a local secret', async () => {
    const { db, player } = await siteWith(openSeeds(ON, log, mock.address, () => 'local'));
    await blocks(1);
    await player.start();
    await player.submit('/daily/mastermind');
    const hmac = (text) => createHmac('sha256', 'local').update(text).digest('hex');
    expect((await db.puzzle.findMany()).map(({ seed }) => seed).sort()).toEqual(
      [hmac('0,1,2,3,4,5,6,7'), hmac('8,9,10,11,12,13,14,15')].sort(),
    );
  });

  test.each([
    ['never answers', hang],
    ['has no quota left', NO_QUOTA],
  ])('games go on when random.org %s', async (_, answer) => {
    mock.script = [answer];
    const { db, player } = await siteWith(openSeeds(ON, log, mock.address));
    await until(() => mock.requests.length > 0);
    for (const game of [await player.start(), await player.start()])
      expect((await player.move(game, '0123')).status).toBe(303);
    expect(new Set((await db.puzzle.findMany()).map(({ seed }) => seed)).size).toBe(2);
  });
});
