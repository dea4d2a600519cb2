import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../scripts/server-process.ts';
import { Client } from '../support/client.ts';
import { emptyDatabase } from '../support/database.ts';
import { Site } from '../support/site.ts';
import { listen } from '../support/tables.ts';
import { logOf } from './support/visit.ts';

let database, backstage, server;
beforeEach(async () => {
  database = await emptyDatabase();
  backstage = await new Site().open({}, database);
});
afterEach(async () => {
  await server.stop('SIGKILL');
  await backstage.close();
  await database.remove();
});

const complaints = () => logOf(server).filter(({ level }) => level >= 40);

async function socketSaying(text) {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1').setEncoding('utf8');
  await once(socket, 'connect');
  if (!text) return socket.on('error', () => {});
  socket.write(text.replaceAll('\n', '\r\n'));
  const [answer] = await once(socket, 'data');
  return Object.assign(socket, { answer });
}

/** The server has begun on this request, and waits for its form. */
function beginPost(path, cookie, form) {
  const headers = `Host: a\nCookie: ${cookie}\nExpect: 100-continue\nContent-Length: ${form.length}`;
  const type = 'Content-Type: application/x-www-form-urlencoded';
  return socketSaying(`POST ${path} HTTP/1.1\n${headers}\n${type}\n\n`);
}

test.each(['SIGTERM', 'SIGINT'])(
  '%s ends streams and idle connections, and lets a move finish',
  async (signal) => {
    server = await startServer(database.settings);
    const ann = await new Client(server.url).signUp();
    const game = await ann.start('hangman');
    const stream = await listen(ann, await ann.submit('/tables', { kind: 'wheel' }));
    await socketSaying('');
    const idle = await socketSaying('GET /healthz HTTP/1.1\nHost: a\n\n');
    // Heroku's router keeps a connection for 90 s.
    expect(Number(/Keep-Alive: timeout=(\d+)/.exec(idle.answer)[1])).toBeGreaterThan(90);
    const form = 'move=e&turn=0';
    const moving = await beginPost(`${game}/moves`, ann.cookie, form);

    const stopped = server.stop(signal);
    await stream.ended;
    server.child.kill(signal);
    moving.write(form);
    expect((await once(moving, 'data'))[0]).toMatch(/^HTTP\/1.1 303/);
    expect(await stopped).toBe(0);
    expect(complaints()).toEqual([]);
    expect(await backstage.db.attempt.count()).toBe(1);
  },
);

test('a request that never finishes is cut off', async () => {
  server = await startServer(database.settings);
  await beginPost('/login', '', 'never sent');
  expect(await server.stop()).toBe(0);
  expect(complaints()).toMatchObject([{ connections: 1 }]);
});

test('housekeeping does not hold up a stop', async () => {
  const { db } = backstage;
  await backstage.visitor().start('hangman');
  const guest = { ...(await db.user.findFirst()), seenAt: new Date(0) };
  const GUESTS = 5000;
  const data = Array.from({ length: GUESTS }, (_, id) => ({ ...guest, id: String(id) }));
  await db.user.createMany({ data });

  server = await startServer(database.settings);
  while ((await db.user.count()) > GUESTS) await sleep(10);
  expect(await server.stop()).toBe(0);
  expect(await db.user.count()).toBeGreaterThan(GUESTS / 2);
  expect(complaints()).toEqual([]);
});
