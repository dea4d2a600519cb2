import { once } from 'node:events';
import { request } from 'node:http';
import { logOutEverywhere } from '../../src/features/accounts/accounts.ts';
import { PASSWORD } from '../support/client.ts';
import { FORM, furnish, routesOf, sendRaw } from '../support/routes.ts';
import { idOf, useSite } from '../support/site.ts';

const site = useSite({ RATE_LIMIT_SCALE: '1000' });

const GOOD_FORM = String(
  new URLSearchParams({
    ...{ kind: 'adagrams', move: '0123', turn: '0', level: 'nudge', theme: 'dark' },
    ...{ name: 'Ann', email: 'ann@example.com', current: PASSWORD, password: PASSWORD },
    timeZone: 'Asia/Tokyo',
  }),
);

/** Lets something happen just after the next request has found out who its user is. */
function meanwhile(event) {
  const { sessions } = site.core;
  sessions.visit = async (token) => {
    delete sessions.visit;
    const session = await sessions.visit(token);
    await event(session.user.id);
    return session;
  };
}

test('no route fails when its user is deleted in the middle of the request', async () => {
  const failed = [];
  let deletions = 0;
  for (const { method, path } of routesOf(site)) {
    const ann = await site.account();
    // Only a route with an id in it needs things to point at.
    const addresses = /:(id|token)/.test(path) ? await furnish(site, ann) : null;
    const address = addresses?.(path).at(path.endsWith('join') ? 1 : 0);
    meanwhile((id) => site.core.removal.remove(id).then(() => deletions++));
    const { status } = await sendRaw(ann, {
      method,
      path: address ?? path.replace(/:\w+/, 'mastermind'),
      ...(method === 'POST' && { headers: FORM, body: GOOD_FORM }),
    });
    delete site.core.sessions.visit;
    if (status >= 500) failed.push(`${method} ${path}: ${status}`);
  }
  expect(failed).toEqual([]);
  expect(deletions).toBeGreaterThan(30);
});

test('a game begun as its user is deleted says so, and leaves nothing behind', async () => {
  const ann = await site.account();
  const puzzles = await site.db.puzzle.count();
  meanwhile((id) => site.core.removal.remove(id));
  const answer = await ann.post('/play/mastermind');
  expect(answer.status).toBe(409);
  expect(answer.read('.lede')).toMatch(/has just been deleted/);
  expect(await site.db.puzzle.count()).toBe(puzzles);
});

describe('a guest who signs up in one tab keeps that account and its games', () => {
  async function signUpDuring(request) {
    const guest = site.visitor();
    const game = await guest.start();
    const tab = Object.assign(site.visitor(), { cookie: guest.cookie });
    meanwhile(() => guest.signUp());
    const { status } = await request(tab);
    await site.sweep();

    const later = site.visitor();
    await later.submit('/login', { email: guest.email, password: PASSWORD });
    expect((await later.get(game)).status).toBe(200);
    return status;
  }

  test('while another tab logs in to a second account', async () => {
    const { email } = await site.account();
    expect(await signUpDuring((tab) => tab.post('/login', { email, password: PASSWORD }))).toBe(
      303,
    );
  });

  test('while another tab deletes the guest’s games, which asks for no password', async () => {
    expect(await signUpDuring((tab) => tab.post('/settings/delete'))).toBe(409);
  });
});

test('a game begun as its guest logs in is refused, and not lost after being acknowledged', async () => {
  const [ann, guest] = [await site.account(), site.visitor()];
  await guest.start();
  const tab = Object.assign(site.visitor(), { cookie: guest.cookie });
  meanwhile(() => guest.submit('/login', { email: ann.email, password: PASSWORD }));
  // The second finds no user at all, and must not make a guest whose cookie would undo the login.
  const answers = [await tab.post('/play/mastermind'), await tab.post('/play/mastermind')];
  expect(answers.map(({ status, headers }) => [status, headers['set-cookie']])).toEqual([
    [409, undefined],
    [409, undefined],
  ]);
});

test('a deletion that is cut short has shut the user out, and the sweep finishes it', async () => {
  const ann = await site.account();
  const game = await ann.start();
  const { removal } = site.core;
  removal.finish = async () => void delete removal.finish;
  const { cookie } = ann;
  await ann.submit('/settings/delete', { current: PASSWORD });
  expect((await ann.get(game, { Cookie: cookie })).status).toBe(404);
  await site.account({ email: ann.email });

  expect(await site.peek(game)).not.toBeNull();
  await site.sweep();
  expect(await site.peek(game)).toBeNull();
});

test('a request under way does not bring back a login that has been ended', async () => {
  const ann = await site.account();
  const game = await ann.start();
  meanwhile((id) => logOutEverywhere(site.core, id));
  await ann.submit(`${game}/moves`, { move: '0123', turn: 0 });
  expect((await ann.get('/profile')).headers.location).toMatch(/^\/login/);
});

test('a download that fails half-way is cut off, so that it cannot pass for whole', async () => {
  const ann = await site.account();
  await ann.start();
  const second = await ann.start();
  // Its log cannot be read.
  const attempt = { gameId: idOf(second), number: 1, seat: 0, move: '', playedAt: new Date() };
  await site.db.attempt.create({ data: { ...attempt, feedback: 'damaged' } });
  await site.db.game.update({ where: { id: idOf(second) }, data: { moves: 1 } });
  await expect(sendRaw(ann, { path: '/profile/export.json' })).rejects.toThrow(/aborted|hang up/);
  await site.db.game.delete({ where: { id: idOf(second) } });
  expect((await ann.get('/profile/export.json')).body.games).toHaveLength(1);
  expect(site.logs.splice(0).findLast(({ err }) => err).err.type).toBe('SyntaxError');
});

test('a form whose sender hangs up half-way plays nothing', async () => {
  const ann = await site.account();
  const game = await ann.start();
  const headers = { ...FORM, Cookie: ann.cookie, 'Content-Length': 100 };
  const sent = request(`${site.url}${game}/moves`, { method: 'POST', headers });
  sent.on('error', () => {}).write('turn=0&move=0123');
  const [, response] = await once(site.server, 'request');
  sent.destroy();
  await once(response, 'close');
  expect((await ann.get(game)).turn).toBe('0');
});
