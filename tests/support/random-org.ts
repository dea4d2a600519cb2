import { once } from 'node:events';
import { createServer } from 'node:http';

/** A stand-in for random.org on loopback. It counts up from 0, so a test knows every number. */
export async function mockRandomOrg() {
  let next = 0;
  const mock = {
    /** The requests for numbers. */
    requests: [],
    quotaChecks: [],
    /** The answers to the next quota checks. Later ones get a full quota. */
    quotas: [],
    /** How to answer the next requests, each as `(response, lines) => …`. Later ones get `lines`. */
    script: [],
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, mock.address);
    const query = Object.fromEntries(searchParams);
    if (pathname === '/quota/') {
      mock.quotaChecks.push({ query, headers: request.headers });
      return response.end(`${mock.quotas.shift() ?? 1_000_000}\n`);
    }
    mock.requests.push({ pathname, query, headers: request.headers });
    const lines = Array.from({ length: Number(query.num) }, () => next++);
    const answer = mock.script.shift();
    if (answer) answer(response, lines);
    else response.end(`${lines.join('\n')}\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  mock.address = `http://127.0.0.1:${server.address().port}`;
  return mock;
}
