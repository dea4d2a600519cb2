import { pino } from 'pino';
import { readConfig } from '../../src/config.ts';
import { openDatabase } from '../../src/db/client.ts';
import { outageBehind } from '../../src/db/errors.ts';
import { emptyDatabase } from '../support/database.ts';

// Real outages are in tests/faults. This is the other side: a 503 must not hide a bug of ours.
test('a mistake in a query or in our own code is no outage', async () => {
  const database = await emptyDatabase();
  const db = await openDatabase(readConfig(database.settings).database, pino({ level: 'silent' }));
  const data = { key: 'twice', value: '' };
  const mistakes = await Promise.allSettled([
    db.$queryRaw`SELEKT 1`,
    db.$queryRaw`SELECT * FROM nowhere`,
    db.setting.findMany({ where: { nothing: 1 } }),
    db.setting.createMany({ data: [data, data] }),
    db.$transaction(async (tx) => tx.nothing.count()),
  ]);
  await db.$disconnect();
  await database.remove();
  expect(mistakes.map(({ reason }) => reason && outageBehind(reason))).toEqual(Array(5).fill(null));
});
