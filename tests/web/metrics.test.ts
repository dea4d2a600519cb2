import { sendRaw } from '../support/routes.ts';
import { useSite } from '../support/site.ts';

const METRICS_TOKEN = 'a-token-for-the-tests';
const site = useSite({ METRICS_TOKEN });
const closed = useSite({ METRICS_TOKEN, GUESTS: 'off' });

const ask = (at, Authorization = `Bearer ${METRICS_TOKEN}`) =>
  at.visitor().get('/metrics', { Authorization });

async function scrape(at) {
  const lines = (await ask(at)).text.split('\n').filter((line) => /^\w/.test(line));
  return Object.fromEntries(lines.map((line) => line.split(/ (?=\S+$)/)));
}

test('only the token opens the metrics, even with guests off', async () => {
  const tries = ['', 'Bearer', 'Bearer a-token', METRICS_TOKEN, `bearer ${METRICS_TOKEN}`];
  const answers = await Promise.all(tries.map((each) => ask(closed, each)));
  expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 401, 200]);
  expect(answers[4].headers['content-type']).toMatch(/^text\/plain;.*version=0\.0\.4/);
});

test('each app counts its own play, by pattern and never by address', async () => {
  const guest = site.visitor();
  const game = await guest.start();
  await guest.move(game, 'nonsense');
  await site.crack(guest, game, 3);
  await sendRaw(guest, { method: 'PURGE', path: '/made-up' });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const tasks = ['a', 'a', 'b'].map((user) =>
    site.coach.hints.thread.queue.inTurn(user, () => held),
  );
  const stopWatching = site.core.streams.watch('a', 'a', 'a', { changed() {}, end() {} });

  const found = await scrape(site);
  release();
  stopWatching();
  await Promise.all(tasks);
  const moves = 'method="POST",route="/games/:id/moves"';
  expect(found).toMatchObject({
    [`parlour_http_requests_total{${moves},status="303"}`]: '3',
    [`parlour_http_requests_total{${moves},status="422"}`]: '1',
    [`parlour_http_request_duration_seconds_count{${moves}}`]: '4',
    'parlour_games_finished_total{game="mastermind"}': '1',
    'parlour_coach_queue{queue="hints"}': '3',
    parlour_moves_total: '3',
    parlour_players_today: '1',
    parlour_streams: '1',
    parlour_database_size_bytes: expect.stringMatching(/^\d{5,}$/),
    process_resident_memory_bytes: expect.stringMatching(/^\d+$/),
  });
  expect(Object.keys(found).join()).not.toMatch(new RegExp(`PURGE|made-up|${game}`));
  expect((await scrape(closed)).parlour_moves_total).toBe('0');
});

test('a move counts when it is answered with a stream, as a browser’s is', async () => {
  const guest = site.visitor();
  const game = await guest.start();
  const before = Number((await scrape(site)).parlour_moves_total);
  const headers = { Accept: 'text/vnd.turbo-stream.html' };
  const send = async (move) =>
    (await guest.post(`${game}/moves`, { move, turn: 0 }, headers)).status;
  expect([await send('x'), await send('0123'), await send('0123')]).toEqual([422, 200, 409]);
  expect(Number((await scrape(site)).parlour_moves_total)).toBe(before + 1);
});

test('the database is asked once a minute, and what it cannot answer is left out', async () => {
  await scrape(closed);
  await closed.db.$executeRawUnsafe('ALTER TABLE "Seat" RENAME TO "Gone"');
  await closed.db.$executeRawUnsafe('ALTER TABLE "Setting" RENAME TO "GoneToo"');
  vi.spyOn(closed.core.site, 'isStale').mockReturnValue(true);
  expect((await scrape(closed)).parlour_players_today).toBe('0');
  closed.time = Date.now() + 61_000;
  const found = await scrape(closed);
  expect([found.parlour_players_today, found.parlour_streams]).toEqual([undefined, '0']);
});
