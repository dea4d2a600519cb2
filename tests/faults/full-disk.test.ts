import { until } from '../support/until.ts';
import { audit } from './support/audit.ts';
import { expectFriendly } from './support/crowd.ts';
import { limitedDisk, mountedDisk } from './support/disks.ts';
import { PROVIDERS, statusOf, useRig } from './support/rig.ts';

const rig = useRig();

async function fillAndFree(provider, makeDisk) {
  const disk = rig.keep(makeDisk(), ({ remove }) => remove());
  const database = await rig.database(provider, disk);
  const { postgres } = database;
  const server = await rig.server(database);
  const writers = () => postgres?.pids() ?? [server.child.pid];
  const crowd = (await rig.crowd().addClassroom(server)).start(server);

  await crowd.hasPlayed(30);
  disk.fill(writers());
  await crowd.hasBeenRefused(30);
  expect(await statusOf(server, '/healthz')).toBe(200);
  // Pages that only read go on working, unless PostgreSQL itself gives up.
  if (!postgres) expect(await statusOf(server, '/leaderboards')).toBe(200);

  disk.free(writers());
  await until(async () => {
    // PostgreSQL exits when it cannot write its log, and is then its operator's to start.
    if (postgres?.pids().length === 0) await postgres.start();
    return (await statusOf(server, '/readyz')) === 200;
  });
  await Promise.all([crowd.hasPlayed(30), crowd.hasTaught()]);
  await crowd.stop();

  expect([crowd.surprises, crowd.dropped]).toEqual([[], 0]);
  expectFriendly(crowd.refusals);
  expect(server.output()).toContain('The database is unavailable');
  await server.stop('SIGKILL');
  expect(await audit(database, crowd)).toEqual([]);
}

const trial = mountedDisk();
trial?.remove();
if (!trial) console.warn('This user may not mount a tmpfs. Only the file-size limit is tested.');

describe.each(PROVIDERS)(
  '%s answers 503 until there is room again, and loses nothing',
  (provider) => {
    test('under a file-size limit', () => fillAndFree(provider, limitedDisk));
    (trial ? test : test.skip)('on a full disk', () => fillAndFree(provider, mountedDisk));
  },
);
