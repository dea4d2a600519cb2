import { STREAMS_A_USER } from '../../src/core/streams.ts';
import { PASSWORD } from '../support/client.ts';
import { postgresUrl, runOnPostgres } from '../support/database.ts';
import { Site, useSite } from '../support/site.ts';
import { gather, listen, sitDown } from '../support/tables.ts';

const site = useSite();
let ann, bob;

beforeEach(async () => ([ann, bob] = [await site.account(), await site.account()]));

test('a join, the start and a move each send "changed", and nothing more', async () => {
  const table = await gather([ann], 'adagrams');
  const stream = await listen(ann, table);
  await bob.submit(`${table}/join`);
  await bob.move(await ann.submit(`${table}/start`), '-');
  await stream.changes(4);
  expect(new Set(stream.text.trim().split('\n\n'))).toEqual(
    new Set(['retry: 1000', 'data: changed']),
  );
});

test('only those at the table may listen', async () => {
  const table = await gather([ann], 'adagrams');
  expect([(await listen(bob, table)).status, (await listen(site.visitor(), table)).status]).toEqual(
    [404, 404],
  );
});

test('streams are capped by user, and a closed one frees its place', async () => {
  const table = await gather([ann, bob], 'adagrams');
  const open = await Promise.all(Array.from({ length: STREAMS_A_USER }, () => listen(ann, table)));
  expect([(await listen(ann, table)).status, (await listen(bob, table)).status]).toEqual([
    429, 200,
  ]);

  open[0].close();
  let status;
  for (let tries = 0; tries < 200 && status !== 200; tries++)
    ({ status } = await listen(ann, table));
  expect(status).toBe(200);
});

test.each([
  ['deleting the account', () => ann.submit('/settings/delete', { current: PASSWORD })],
  ['logging out', () => ann.submit('/logout')],
  ['logging out everywhere', () => ann.submit('/settings/logout-everywhere')],
  [
    'a new password',
    () => ann.submit('/settings/password', { current: PASSWORD, password: 'a brand new one' }),
  ],
  [
    'a deletion that no notice tells of, at the next check,',
    async () => {
      await site.db.session.deleteMany({ where: { user: { email: ann.email } } });
      await site.core.streams.checkAll();
    },
  ],
])('%s ends that login’s streams, and nobody else’s', async (_, end) => {
  const table = await gather([bob, ann], 'adagrams');
  const [hers, his] = [await listen(ann, table), await listen(bob, table)];
  await end();
  await hers.ended;
  const heard = his.count;
  await site.visitor().submit(`${table}/join`);
  await his.changes(heard + 1);
  expect(his.count).toBeGreaterThan(heard);
});

test('an idle stream sends a heartbeat within 30 seconds', async () => {
  const table = await gather([ann], 'adagrams');
  const intervals = vi.spyOn(globalThis, 'setInterval');
  const stream = await listen(ann, table);
  const [beat, every] = intervals.mock.lastCall;
  intervals.mockRestore();

  beat();
  await stream.until(() => stream.text.includes('event: heartbeat'));
  expect(every).toBeLessThanOrEqual(30_000);
});

// SQLite serves one instance. `npm run test:postgres` runs this.
if (postgresUrl) {
  test('a move reaches another instance, which catches up after losing the database', async () => {
    const other = await new Site().open({}, site.database);
    try {
      const { table, game } = await sitDown([ann, bob], 'adagrams');
      bob.url = other.url;
      const stream = await listen(bob, table);
      // One on opening, and one when the instance begins to listen.
      await stream.changes(2);
      await ann.move(game, '-');
      await stream.changes(3);

      await runOnPostgres(
        site.database.url,
        `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query IN ('LISTEN parlour', 'SELECT 1')`,
      );
      await stream.changes(4);
      await ann.submit(`${game}/resign`);
      await stream.changes(5);
      expect(stream.count).toBe(5);
    } finally {
      await other.close();
    }
  });
}
