import { once } from 'node:events';
import { get } from 'node:http';
import { postgresUrl } from './database.ts';

/** On PostgreSQL, a site's first stream hears one more event, when the site begins to listen. This spends it. */
export async function beginListening({ core }) {
  if (!postgresUrl) return;
  let unsubscribe;
  await new Promise((heard) => (unsubscribe = core.announcements.subscribe('nothing', heard)));
  unsubscribe();
}

/** Opens a lobby as the first client, and has the others join it. Returns its path. */
export async function gather([host, ...friends], kind, fields = {}) {
  const table = await host.submit('/tables', { kind, ...fields });
  for (const friend of friends) await friend.submit(`${table}/join`);
  return table;
}

export async function sitDown(clients, kind, fields) {
  const table = await gather(clients, kind, fields);
  return { table, game: await clients[0].submit(`${table}/start`) };
}

/** Opens a table's stream. `changes(n)` resolves once n events have come, the one on opening included. */
export async function listen(client, table) {
  const request = get(`${client.url}${table}/events`, { headers: { Cookie: client.cookie } });
  const [response] = await once(request, 'response');
  const stream = {
    status: response.statusCode,
    text: '',
    ended: once(response, 'close').catch(() => {}),
    close: () => request.destroy(),
    get count() {
      return stream.text.split('data: changed').length - 1;
    },
    async until(condition) {
      while (!condition()) await once(response, 'data');
    },
    changes: (count) => stream.until(() => stream.count >= count),
  };
  response.setEncoding('utf8').on('data', (text) => (stream.text += text));
  response.on('error', () => {});
  return stream;
}
