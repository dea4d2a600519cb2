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
    if (kills === 0) await crowd.addClassroom(server);
    await crowd.start(server).hasPlayed(5 + random.int(20));
    await Promise.all([server.stop('SIGKILL'), crowd.stop()]);
  }
  // The kills found requests under way.
  expect(crowd.dropped).toBeGreaterThanOrEqual(KILLS);

  await crowd.start(await rig.server(database)).hasPlayed(20);
  await crowd.hasTaught();
  await crowd.stop();
  expect(crowd.surprises).toEqual([]);
  expect(await audit(database, crowd)).toEqual([]);
});

test('the audit finds a move, a list, a task and points that have gone astray', async () => {
  const database = await rig.database('SQLite');
  const server = await rig.server(database);
  const crowd = (await rig.crowd().addClassroom(server)).start(server);
  await crowd.hasTaught();
  await crowd.stop();

  const { id, turn } = crowd.moves.at(-1);
  const [[token], [assignmentId]] = [crowd.classroom.lists, crowd.classroom.assignments];
  await withDatabase(database, async (db) => {
    await db.attempt.deleteMany({ where: { gameId: id } });
    await db.wordList.delete({ where: { token } });
    await db.task.deleteMany({ where: { assignmentId, position: 1 } });
    await db.roomPlayer.updateMany({ data: { total: { increment: 1 } } });
  });
  expect(await audit(database, crowd)).toEqual(
    expect.arrayContaining([
      `${id}: turn ${turn} is lost`,
      `${id}: the log does not replay to the snapshot`,
      `${token}: the list is lost`,
      `${assignmentId}: the assignment lacks tasks`,
      'racer 1 was not scored exactly once',
    ]),
  );
});
