import pg from 'pg';

/**
 * With its listening connection, an instance then takes 7. Two fit a plan of 20, of which
 * PostgreSQL reserves 3, with room for a pg_dump and a command.
 */
const DEFAULT_SIZE = 6;

/**
 * Prisma reads dates in this form only. PgBouncer carries both settings from one server connection
 * to the next, whereas it refuses them as the startup parameter `options`.
 */
const DATE_SETTINGS = "SET DateStyle = 'ISO, MDY'; SET TimeZone = 'UTC'";

/**
 * A pool that cuts any connection kept from it for too long. When a server vanishes without a word,
 * as in a failover, TCP would wait a quarter of an hour, and every connection would be stuck.
 *
 * `query_timeout` is no cure: it can return a connection to the pool with its transaction open.
 */
export function postgresPool(url: string, longestUseMs: number, size = DEFAULT_SIZE): pg.Pool {
  const timers = new WeakMap<pg.ClientBase, NodeJS.Timeout>();
  const startTimer = (client: pg.ClientBase): void => {
    // With a query in hand, this does not wait for the server.
    const cut = (): void => void (client as pg.Client).end();
    clearTimeout(timers.get(client));
    timers.set(client, setTimeout(cut, longestUseMs).unref());
  };
  const pool = new pg.Pool({
    connectionString: url,
    max: size,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool does await it.
    onConnect: async (client) => {
      // Nothing else listens while a connection passes from the pool to a transaction. Unheard, its
      // loss would end the process. Its next query fails instead.
      client.on('error', () => {});
      startTimer(client);
      await client.query(DATE_SETTINGS);
    },
  });
  pool.on('acquire', startTimer);
  pool.on('release', (_error, client) => clearTimeout(timers.get(client)));
  return pool;
}
