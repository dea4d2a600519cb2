import pg from 'pg';

/**
 * A pool that cuts any connection kept from it for too long. When a server vanishes without a word,
 * as in a failover, TCP would wait a quarter of an hour, and every connection would be stuck.
 *
 * `query_timeout` is no cure: it can return a connection to the pool with its transaction open.
 */
export function postgresPool(url: string, longestUseMs: number): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
  });
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    const cut = (): void => void (client as unknown as pg.Client).connection.stream.destroy();
    timers.set(client, setTimeout(cut, longestUseMs).unref());
  });
  pool.on('release', (_error, client) => clearTimeout(timers.get(client)));
  return pool;
}
