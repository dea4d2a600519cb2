import { PrismaPg } from '@prisma/adapter-pg';
import { outageBehind } from '../../src/db/errors.ts';
import { PrismaClient } from '../../src/db/generated/postgresql/client.ts';
import { migratePostgres } from '../../src/db/migrate.ts';
import { postgresPool } from '../../src/db/postgres-pool.ts';
import { runOnPostgres } from '../support/database.ts';
import { until } from '../support/until.ts';
import { useRig } from './support/rig.ts';

const rig = useRig();

test('a connection that goes silent is cut, and no later write falls into its transaction', async () => {
  const { url } = await rig.database('PostgreSQL');
  await migratePostgres(url);
  const adapter = new PrismaPg(postgresPool(url, 2000), { disposeExternalPool: true });
  const db = rig.keep(new PrismaClient({ adapter }), (client) => client.$disconnect());
  const write = (client, key) =>
    client.setting.createMany({ data: { key, value: '' }, skipDuplicates: true });

  let frozen, failure;
  // On a slow machine the connection may be cut before it has been frozen.
  await until(async () => {
    const work = async (tx) => {
      await write(tx, 'lost');
      [{ frozen }] = await tx.$queryRaw`SELECT pg_backend_pid() AS frozen`;
      process.kill(frozen, 'SIGSTOP');
      rig.keep(frozen, (pid) => process.kill(pid, 'SIGCONT'));
    };
    failure = await db.$transaction(work, { timeout: 600_000 }).catch((error) => error);
    return frozen;
  });
  expect(outageBehind(failure)).toMatch(/terminated|not queryable/);

  await until(() => write(db, 'kept').catch(() => false));
  expect((await runOnPostgres(url, 'SELECT key FROM "Setting"')).rows).toEqual([{ key: 'kept' }]);
});
