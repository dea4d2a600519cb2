import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { idOf } from './site.ts';
import { gather, sitDown } from './tables.ts';

export const FORM = { 'Content-Type': 'application/x-www-form-urlencoded' };

/** Read from the running app, so that a new route is tested without anyone having to list it. */
export function routesOf(site) {
  const within = ({ stack = [] }) =>
    stack.flatMap(({ route, handle }) =>
      route
        ? Object.keys(route.methods).map((name) => ({
            method: name.toUpperCase(),
            path: route.path,
          }))
        : within(handle),
    );
  return within(site.server.listeners('request')[0].router);
}

/** Gives the client one of everything. Returns the function from a route's path to real addresses. */
export async function furnish(site, client) {
  const [playing, finished] = [await client.start(), await client.start()];
  await site.crack(client, finished, 2);
  const friend = site.visitor();
  const challenge = await friend.submit(
    `${await site.crack(friend, await friend.start())}/challenge`,
  );
  const tables = [
    await gather([client, friend], 'adagrams'),
    await gather([friend], 'adagrams'),
    (await sitDown([client, friend], 'adagrams')).table,
  ];
  const owner = client.email ? client : await site.account();
  const list = await owner.submit('/lists', { title: 'Λ', words: 'x - λ\ny z' });
  const club = await owner.submit('/clubs', { name: 'Λ' });
  const words = { list: idOf(list), kind: 'hangman' };
  const real = {
    '/assignments/:id': [await owner.submit(`${club}/assignments`, words)],
    '/lists/:token': [list],
    '/clubs/:id': [club],
    '/games/:id': [playing, finished],
    '/games/drill-:id': [(await client.submit('/train/mastermind')).replace('-', '/')],
    '/challenges/:token': [challenge],
    '/tables/:token': tables,
    '/rooms/:token': [await client.submit('/rooms')],
  };
  return (path) => {
    const start = Object.keys(real).find((key) => path.startsWith(key));
    const paths = start ? real[start].map((each) => path.replace(/:\w+/, idOf(each))) : [path];
    return paths.map((each) => each.replace(/:\w+/g, 'mastermind'));
  };
}

/** Sends exactly what it is given, which `Client` would tidy. A stream is not read to its end. */
export async function sendRaw({ url, cookie }, { method = 'GET', path, headers, body }) {
  // A connection of its own, which the server does not close on a body that it has not read.
  const agent = new Agent({ keepAlive: true });
  const sent = request(url, { agent, method, path, headers: { Cookie: cookie, ...headers } });
  sent.on('error', () => {}).end(body);
  const [response] = await once(sent, 'response');
  const endless = response.headers['content-type'] === 'text/event-stream';
  const answer = { status: response.statusCode, headers: response.headers };
  answer.text = endless ? '' : await text(response);
  agent.destroy();
  return answer;
}
