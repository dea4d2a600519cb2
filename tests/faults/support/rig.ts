import { startPostgres } from '../../../scripts/postgres.ts';
import { startServer } from '../../../scripts/server-process.ts';
import { emptyDatabase } from '../../support/database.ts';
import { Crowd } from './crowd.ts';

export const PROVIDERS = ['SQLite', 'PostgreSQL'];

/** Real processes for a test. All are ended afterwards, the last made first. No server may log an error. */
export function useRig() {
  const cleanUps = [];
  const servers = [];
  const keep = (thing, cleanUp) => {
    cleanUps.push(() => cleanUp(thing));
    return thing;
  };
  afterEach(async () => {
    while (cleanUps.length > 0) await cleanUps.pop()();
    expect(servers.splice(0).flatMap(errorsOf)).toEqual([]);
  });

  return {
    keep,
    /** An empty database, on `disk` if one is given. On PostgreSQL it has a server to itself. */
    async database(provider, disk) {
      if (provider === 'SQLite') {
        if (!disk) return keep(await emptyDatabase(null), ({ remove }) => remove());
        return { file: `${disk.folder}/parlour.db`, settings: { DATA_DIR: disk.folder } };
      }
      const postgres = keep(await startPostgres(disk?.folder), ({ remove }) => remove());
      return { postgres, url: postgres.url, settings: { DATABASE_URL: postgres.url } };
    },
    async server({ settings }) {
      const all = { ...settings, RANDOM_SOURCE: 'local', RATE_LIMIT_SCALE: '1000' };
      const server = await startServer({ ...all, LOG_LEVEL: 'warn' });
      servers.push(server);
      return keep(server, ({ stop }) => stop('SIGKILL'));
    },
    crowd: () => keep(new Crowd(), (crowd) => crowd.stop()),
  };
}

/** The lines that a server has logged as errors: the faults that it did not expect. */
function errorsOf(server) {
  return server
    .output()
    .split('\n')
    .filter((line) => /"level":(50|60|"error"|"fatal")/.test(line));
}

export async function statusOf(server, path) {
  const response = await fetch(server.url + path, { headers: { Connection: 'close' } });
  await response.arrayBuffer();
  return response.status;
}
