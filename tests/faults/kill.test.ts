import { randomFor } from '../support/random.ts';
import { audit, withDatabase } from './support/audit.ts';
import { PROVIDERS, useRig } from './support/rig.ts';

const KILLS = 20;
const rig = useRig();

test.each(PROVIDERS)(`${KILLS} kills under load lose nothing on %s`, async (provider) => {
  const database = await rig.database(provider);
  const crowd = rig.crowd();
  const random = randomFor('kills');
  for (let kills = 0; kills < KILLS; kills++) {
    const server = await rig.server(database);
    await crowd.start(server).hasPlayed(5 + random.int(20));
    await Promise.all([server.stop('SIGKILL'), crowd.stop()]);
  }
  // The kills found requests under way.
  expect(crowd.dropped).toBeGreaterThanOrEqual(KILLS);

  await crowd.start(await rig.server(database)).hasPlayed(20);
  await crowd.stop();
  expect(crowd.surprises).toEqual([]);
  expect(await audit(database, crowd)).toEqual([]);
});

test('the audit finds a move that has gone missing', async () => {
  const database = await rig.database('SQLite');
  const crowd = rig.crowd().start(await rig.server(database));
  await crowd.hasPlayed(10);
  await crowd.stop();

  const { id, turn } = crowd.moves.at(-1);
  await withDatabase(database, (db) => db.attempt.deleteMany({ where: { gameId: id } }));
  expect(await audit(database, crowd)).toEqual(
    expect.arrayContaining([
      `${id}: turn ${turn} is lost`,
      `${id}: the log does not replay to the snapshot`,
    ]),
  );
});
