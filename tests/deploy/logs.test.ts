import { inspect } from 'node:util';
import { Client, PASSWORD } from '../support/client.ts';
import { startServer } from '../../scripts/server-process.ts';
import { createLog } from '../../src/core/log.ts';
import { emptyDatabase } from '../support/database.ts';
import { Site } from '../support/site.ts';
import { logOf } from './support/visit.ts';

let database, backstage;
beforeAll(async () => {
  database = await emptyDatabase();
  backstage = await new Site().open({}, database);
});
afterAll(async () => {
  await backstage.close();
  await database.remove();
});

test('every request is one JSON line with its id, and none holds a secret', async () => {
  const SESSION_SECRET = 'a secret for signing cookies';
  const server = await startServer({ ...database.settings, SESSION_SECRET, LOG_LEVEL: 'trace' });
  const secrets = [SESSION_SECRET, PASSWORD, 'wrong horse battery'];
  let shown, failed;
  try {
    const ann = await new Client(server.url).signUp();
    await ann.post('/login', { email: ann.email, password: 'wrong horse battery' });
    const reset = new URL(await backstage.resetLink(ann.email)).pathname;
    const table = await ann.submit('/tables', { kind: 'wheel' });
    for (const path of [reset, table, `/nowhere${reset}`, `/login?next=${table}`])
      await ann.get(path);
    const game = await ann.start('wheel');
    shown = await ann.get(game, { 'X-Request-Id': 'chosen-by-a-stranger' });

    const { puzzle } = await backstage.peek(game);
    await backstage.db.$executeRawUnsafe('ALTER TABLE "Seat" RENAME TO "Gone"');
    failed = await ann.get('/profile');
    await backstage.db.$executeRawUnsafe('ALTER TABLE "Gone" RENAME TO "Seat"');
    const tokens = [reset, table].map((path) => path.split('/').at(-1));
    secrets.push(ann.email, ann.cookie.slice(12, 40), puzzle.seed, ...tokens);
  } finally {
    await server.stop();
  }

  const about = ({ headers }) =>
    logOf(server).filter(({ requestId }) => requestId === headers['x-request-id']);
  expect(about(shown)).toMatchObject([
    { method: 'GET', route: '/games/:id', status: 200, client: '127.0.0.1' },
  ]);
  expect(about(failed)).toMatchObject([{ level: 50, err: { code: 'P2021' } }, { status: 500 }]);
  expect(server.output().match(/^[^{\n].*/gm)).toEqual([
    expect.stringMatching(/^Database: /),
    `Parlour is ready at ${server.url}`,
    expect.stringMatching(/^There is no admin yet/),
    expect.stringContaining(`${server.url}/first-admin/`),
  ]);
  const found = [...secrets, 'chosen-by'].filter((secret) => server.output().includes(secret));
  expect(found).toEqual([]);
});

test('the database and the ready line are printed even when the log is silent', async () => {
  const { file, settings, remove } = await emptyDatabase(null);
  for (const note of [' (no players yet)', '']) {
    const server = await startServer({ ...settings, LOG_LEVEL: 'silent' });
    await new Client(server.url).start().finally(() => server.stop());
    expect(server.output().split('There is no admin yet')[0]).toBe(
      `Database: SQLite at ${file}${note}\nParlour is ready at ${server.url}\n`,
    );
  }
  remove();
});

describe('a logged error', () => {
  function logged(fields) {
    let line;
    createLog('info', { write: (text) => (line = text) }).error(fields, 'Failed');
    return line;
  }
  const sql = (text) => backstage.db.$queryRawUnsafe(text);

  test.each([
    ['Prisma’s arguments', () => backstage.db.user.create({ data: { passwordHash: 'hunter2' } })],
    ['a database’s complaint', () => sql('SELECT hunter2')],
    ['text that is not JSON', () => JSON.parse('{"secret":\nhunter2}')],
    ['a URL’s password', () => Promise.reject(new Error('No route to smtp://a:hunter2@host'))],
    ['its own fields', () => Promise.reject(Object.assign(new Error(), { body: 'hunter2' }))],
    ['its cause', () => Promise.reject(new Error('No', { cause: { detail: 'hunter2' } }))],
  ])('leaves out %s', async (_name, fail) => {
    const err = await (async () => fail())().catch((error) => error);
    expect(inspect(err)).toContain('hunter2');
    expect(logged({ err })).not.toContain('hunter2');
  });

  test('still says what went wrong, and where', () => {
    const cause = Object.assign(new Error('connect ECONNREFUSED'), { code: 'ECONNREFUSED' });
    expect(JSON.parse(logged({ err: new RangeError('No seat 3', { cause }) })).err).toMatchObject({
      type: 'RangeError',
      message: 'No seat 3',
      stack: expect.arrayContaining([expect.stringContaining('logs.test.ts')]),
      cause: { code: 'ECONNREFUSED' },
    });
  });
});
