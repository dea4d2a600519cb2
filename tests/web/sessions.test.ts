import { Agent } from 'node:http';
import request from 'supertest';
import { PASSWORD } from '../support/client.ts';
import { postgresUrl } from '../support/database.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const DAY = 86_400_000;

/** The same browser, as it is if the answer to its next request never arrives. */
const unanswered = ({ cookie }) => Object.assign(site.visitor(), { cookie });

test('a guest who leaves during sign-up is signed up, and still logged in', async () => {
  const guest = site.visitor();
  const game = await guest.start();
  await unanswered(guest).signUp({ name: 'Ann' });
  site.time = Date.now() + 20 * DAY;
  expect([(await guest.get(game)).status, (await guest.get('/profile')).read('h1')]).toEqual([
    200,
    'Ann',
  ]);
});

test('a guest’s cookie opens nothing once the account’s has been used', async () => {
  const guest = site.visitor();
  const game = await guest.start();
  const old = unanswered(guest);
  await guest.signUp();
  expect([(await guest.get(game)).status, (await old.get(game)).status]).toEqual([200, 404]);
});

test('a guest who leaves during a login is told where their games are', async () => {
  const [{ email }, guest] = [await site.account(), site.visitor()];
  const game = await guest.start();
  await unanswered(guest).submit('/login', { email, password: PASSWORD });
  const page = await guest.get(game);
  expect([page.status, page.read('#session-notice')]).toEqual([
    404,
    expect.stringContaining('Your games are safe'),
  ]);
  await guest.submit('/login', { email, password: PASSWORD });
  expect((await guest.get(game)).read('#session-notice')).toBe('');
  expect((await guest.get(game)).status).toBe(200);
});

test('a regular guest’s cookie is renewed, at most once a day, and outlasts its first 400 days', async () => {
  const start = Date.now();
  const guest = site.visitor();
  const game = await guest.start();
  for (let day = 25; day <= 425; day += 25) {
    site.time = start + day * DAY;
    await site.sweep();
    const [first, second] = [await guest.get(game), await guest.get(game)];
    expect([first.status, first.headers['set-cookie'], second.headers['set-cookie']]).toEqual([
      200,
      [expect.stringContaining(`Max-Age=${400 * 86_400};`)],
      undefined,
    ]);
  }
});

test('a session that cannot be saved undoes its sign-up, and is one line in the log', async () => {
  const guest = site.visitor();
  const game = await guest.start();
  const [refuse, allow] = postgresUrl
    ? [
        'ALTER TABLE "Session" ADD CONSTRAINT refuse CHECK (false) NOT VALID',
        'ALTER TABLE "Session" DROP CONSTRAINT refuse',
      ]
    : [
        'CREATE TRIGGER refuse BEFORE INSERT ON "Session" BEGIN SELECT json(\'{\'); END',
        'DROP TRIGGER refuse',
      ];
  const printed = vi.spyOn(console, 'error');
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const send = (pending) => pending.agent(agent).set('Cookie', guest.cookie);
  const form = { email: 'unsaved@example.com', name: 'Ann', password: PASSWORD };

  await site.db.$executeRawUnsafe(refuse);
  const failed = await send(request(site.url).post('/signup').type('form').send(form));
  await site.db.$executeRawUnsafe(allow);
  const next = await send(request(site.url).get(game));
  agent.destroy();

  expect([failed.status, failed.headers['set-cookie']]).toEqual([500, undefined]);
  expect([next.status, next.req.reusedSocket]).toEqual([200, true]);
  expect(site.logs.splice(0).filter(({ err }) => err)).toMatchObject([{ msg: 'A request failed' }]);
  expect(printed).not.toHaveBeenCalled();
  printed.mockRestore();
  await guest.submit('/signup', form);
});
