import { postgresPool } from '../../src/db/postgres-pool.ts';
import { Client } from '../support/client.ts';
import { listen, sitDown } from '../support/tables.ts';
import { until } from '../support/until.ts';
import { audit } from './support/audit.ts';
import { expectFriendly } from './support/crowd.ts';
import { statusOf, useRig } from './support/rig.ts';

const rig = useRig();

test('while PostgreSQL restarts or crashes, players get a 503, and then play on', async () => {
  const database = await rig.database('PostgreSQL');
  const server = await rig.server(database);
  const crowd = (await rig.crowd().addClassroom(server)).start(server);

  for (const mode of ['fast', 'immediate', 'fast', 'immediate', 'fast', 'immediate']) {
    await crowd.hasPlayed(30);
    expect(await statusOf(server, '/readyz')).toBe(200);

    await database.postgres.stop(mode);
    await crowd.hasBeenRefused(16);
    expect(await statusOf(server, '/readyz')).toBe(503);
    expect(await statusOf(server, '/healthz')).toBe(200);
    await database.postgres.start();
  }
  await Promise.all([crowd.hasPlayed(30), crowd.hasTaught()]);
  await crowd.stop();

  expect([crowd.surprises, crowd.dropped]).toEqual([[], 0]);
  expectFriendly(crowd.refusals);
  expect(await audit(database, crowd)).toEqual([]);
});

test('a table’s stream outlives a restart, catches up, and hears the other instance', async () => {
  const database = await rig.database('PostgreSQL');
  const servers = await Promise.all([rig.server(database), rig.server(database)]);
  const [ann, ben] = servers.map(({ url }) => new Client(url));
  const { table, game } = await sitDown([ann, ben], 'adagrams');
  const stream = rig.keep(await listen(ann, table), ({ close }) => close());
  // One on opening, and one when the instance begins to listen to PostgreSQL.
  await stream.changes(2);

  await database.postgres.stop('immediate');
  expect((await ben.post(`${game}/moves`, { move: '-', turn: 0 })).status).toBe(503);
  const before = stream.count;
  await database.postgres.start();
  await stream.changes(before + 1);

  await until(async () => (await statusOf(servers[1], '/readyz')) === 200);
  await ben.submit(`${game}/moves`, { move: '-', turn: 0 });
  await stream.changes(before + 2);
  await ann.submit(`${game}/moves`, { move: '-', turn: 0 });
  expect((await ben.get(game)).turn).toBe('1');
});

test('a connection that is lost just as it leaves the pool fails its query, and nothing else', async () => {
  const { url, postgres } = await rig.database('PostgreSQL');
  const pool = rig.keep(postgresPool(url, 30_000), () => pool.end());
  const client = rig.keep(await pool.connect(), () => client.release());
  // An error that nobody hears is thrown, and fails this run.
  await postgres.stop();
  await expect(client.query('SELECT 1')).rejects.toThrow(/not queryable|terminat/);
});
