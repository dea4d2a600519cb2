import { codeAt, turnOnSecondStep } from '../support/authenticator.ts';
import { PASSWORD } from '../support/client.ts';
import { Site, useSite } from '../support/site.ts';

const site = useSite();
const STEP = '/login/second-step';
const NEW_PASSWORD = 'a heron in the reeds';

async function annWithApp() {
  const ann = await site.account();
  return { ann, id: await site.idOf(ann), ...(await turnOnSecondStep(site, ann)) };
}

/** A browser that has given the password. */
async function waiting({ email }, at = site) {
  const browser = at.visitor();
  expect(await browser.submit('/login', { email, password: PASSWORD })).toBe(STEP);
  return browser;
}

const tryCode = async (account, code) => (await waiting(account)).post(STEP, { code });
const isIn = async (client) => (await client.get('/settings')).status === 200;
const card = async (client, path = '/settings') => (await client.get(path)).read('#second-step');

test('the tests’ own app gives RFC 6238’s codes', () => {
  const key = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
  const codes = [59, 1111111109, 1234567890, 20000000000].map((time) => codeAt(key, time * 1000));
  expect(codes).toEqual(['287082', '081804', '005924', '353130']);
});

describe('setting up', () => {
  test('takes the password, and counts only from a right code, which ends other logins', async () => {
    site.time = Date.now();
    const ann = await site.account();
    const refused = await ann.post('/settings/second-step', { current: 'not it' });
    expect(refused.read('#second-step [open] .error')).toContain('isn’t your current password');

    const app = await ann.submit('/settings/second-step', { current: PASSWORD });
    const page = await ann.get(app);
    const key = page.read('#key').replaceAll(' ', '');
    const link = new URL(page.$('a[href^="otpauth:"]').attr('href'));
    expect([link.searchParams.get('secret'), decodeURIComponent(link.pathname)]).toEqual([
      key,
      `/Parlour:${ann.email}`,
    ]);
    await ann.submit('/settings/second-step', { current: PASSWORD });
    const wrong = await ann.post(app, { code: codeAt(key, site.time + 60_000) });
    expect([wrong.status, wrong.read('#key')]).toEqual([422, page.read('#key')]);

    const other = site.visitor();
    expect(await other.submit('/login', { email: ann.email, password: PASSWORD })).toBe('/');
    expect((await other.get(app)).status).toBe(303);
    const code = codeAt(key, site.time);
    await ann.submit(app, { code });
    // A double tap: only the second answer is followed.
    const shown = await ann.get(await ann.submit(app, { code }));
    expect(shown.read('#codes')).toMatch(/^(\d{5}(-\d{5}){3} ?){10}$/);
    expect([await isIn(ann), await isIn(other)]).toEqual([true, false]);
    expect((await tryCode(ann, code)).read('.error')).toContain('Wait for');
  });

  test('lapses after 15 minutes, says so, and is swept', async () => {
    site.time = Date.now();
    const ann = await site.account();
    const app = await ann.submit('/settings/second-step', { current: PASSWORD });
    const key = (await ann.get(app)).read('#key');
    site.time += 15 * 60_000;
    const back = await ann.get(await ann.submit(app, { code: codeAt(key, site.time) }));
    expect((await ann.get(back.headers.location)).read('.notice')).toContain('still off');
    await site.sweep();
    expect(await site.db.secondStep.count({ where: { userId: await site.idOf(ann) } })).toBe(0);
  });

  test('recovery codes are shown once, stored hashed, good once, counted and replaceable', async () => {
    const { ann, id, recoveryCodes } = await annWithApp();
    const [first, second] = recoveryCodes;
    const path = '/settings/second-step/codes';
    expect((await ann.get(path)).status).toBe(303);
    const stored = JSON.stringify([
      await site.db.recoveryCode.findMany({ where: { userId: id } }),
      site.logs,
    ]);
    expect(stored.replaceAll('-', '')).not.toContain(first.replaceAll('-', ''));

    expect((await ann.post(path, { current: 'not it' })).status).toBe(422);
    expect([(await tryCode(ann, first)).status, (await tryCode(ann, first)).status]).toEqual([
      303, 422,
    ]);
    expect(await card(ann)).toContain('9 recovery codes left');

    const page = await ann.get(await ann.submit(path, { current: PASSWORD }));
    expect((await tryCode(ann, second)).status).toBe(422);
    expect((await tryCode(ann, page.read('#codes').split(' ')[0])).status).toBe(303);
  });

  test('turning it off takes the password, and deleting the account takes its rows', async () => {
    const { ann, id } = await annWithApp();
    expect((await ann.post('/settings/second-step/off', { current: 'not it' })).status).toBe(422);
    await ann.submit('/settings/second-step', { current: PASSWORD });
    expect(await card(ann)).toContain('10 recovery codes');
    await ann.submit('/settings/second-step/off', { current: PASSWORD });
    expect(await site.visitor().submit('/login', { email: ann.email, password: PASSWORD })).toBe(
      '/',
    );

    await turnOnSecondStep(site, ann);
    await ann.submit('/settings/delete', { current: PASSWORD });
    expect(await site.db.recoveryCode.count({ where: { userId: id } })).toBe(0);
  });
});

describe('logging in', () => {
  test('makes no session and merges no guest before the code, and keeps `next`', async () => {
    const { ann, id, code } = await annWithApp();
    const guest = site.visitor();
    const game = await guest.start();
    const next = '/profile?sort=score&dir=asc';
    const step = await guest.submit('/login', { email: ann.email, password: PASSWORD, next });
    const action = (await guest.post(step, { code: 'soon' })).$('main form').attr('action');
    expect(await site.db.session.count({ where: { userId: id } })).toBe(1);
    expect((await ann.get(game)).status).toBe(404);

    expect(await guest.submit(action, { code: code() })).toBe(next);
    expect([await site.idOf(guest), (await ann.get(game)).status]).toEqual([id, 200]);
    expect((await guest.get(step)).headers.location).toBe(next);
  });

  test('allows one period of drift each way, and no more', async () => {
    const { ann, code } = await annWithApp();
    site.time += 60_000;
    const statuses = [];
    for (const drift of [-2, 2, -1, 0, 1]) statuses.push((await tryCode(ann, code(drift))).status);
    expect(statuses).toEqual([422, 422, 303, 303, 303]);
  });

  test('takes either kind of code as people type it', async () => {
    const { ann, code, recoveryCodes } = await annWithApp();
    const from = (zero) => (text) =>
      text.replace(/\d/g, (digit) => String.fromCodePoint(zero + Number(digit)));
    const ways = [
      (text) => ` ${text.slice(0, 3)}\u00a0${text.slice(3)}\n`,
      (text) => `\u200e${[...text].join('–')}.`,
      (text) => text.replaceAll('-', '').replaceAll('0', 'O').replaceAll('1', 'l'),
      from(0xff10),
      from(0x660),
    ];
    for (const [index, way] of ways.entries()) {
      site.time += 30_000;
      for (const typed of [way(code()), way(recoveryCodes[index])])
        expect([typed, (await tryCode(ann, typed)).status]).toEqual([typed, 303]);
    }
  });

  test('a code works once, though two instances get it at once, and the loser can use the next', async () => {
    const { ann, code, recoveryCodes } = await annWithApp();
    const twin = await new Site().open({}, site.database);
    onTestFinished(() => twin.close());
    twin.time = site.time;
    async function race(typed) {
      const browsers = [await waiting(ann), await waiting(ann), await waiting(ann, twin)];
      const answers = await Promise.all(browsers.map((each) => each.post(STEP, { code: typed })));
      expect(answers.map(({ status }) => status).sort()).toEqual([303, 422, 422]);
      const lost = answers.findIndex(({ status }) => status === 422);
      return [browsers[lost], answers[lost].read('.error')];
    }
    await race(recoveryCodes[0]);
    const [loser, reason] = await race(code());
    expect(reason).toBe('That code has been used. Wait for your app to show the next one.');
    await loser.submit(STEP, { code: code(1) });
  });

  test('guesses are limited by account, a reset buys no more, and recovery codes still work', async () => {
    const { ann, code, recoveryCodes } = await annWithApp();
    for (let guess = 0; guess < 10; guess++)
      expect((await tryCode(ann, code(100 + guess))).status).toBe(422);
    const browser = site.visitor();
    const link = new URL(await site.resetLink(ann.email)).pathname;
    await browser.submit(link, { password: NEW_PASSWORD });
    const limited = await browser.post(STEP, { code: code() });
    expect([limited.status, Number(limited.headers['retry-after']) > 0]).toEqual([429, true]);
    expect(limited.read('.error')).toContain('use a recovery code');
    await browser.submit(STEP, { code: recoveryCodes[0] });
  });

  test('a reset link alone gains no session', async () => {
    const { ann, id, code } = await annWithApp();
    const browser = site.visitor();
    const link = new URL(await site.resetLink(ann.email)).pathname;
    const step = await browser.submit(link, { password: NEW_PASSWORD });
    expect((await browser.get(step)).read('.lede')).toContain('password is changed');
    expect(await site.db.session.count({ where: { userId: id } })).toBe(0);
    expect(await browser.submit(step, { code: code() })).toBe('/settings?saved=password');
  });

  test.each([
    [
      'a new password',
      ({ ann }) => ann.submit('/settings/password', { current: PASSWORD, password: NEW_PASSWORD }),
    ],
    ['15 minutes', () => (site.time += 15 * 60_000)],
    ['a suspension', async ({ id }) => (await site.admin()).submit(`/admin/users/${id}/suspend`)],
  ])('%s ends a login that is waiting', async (_, happen) => {
    const account = await annWithApp();
    const browser = await waiting(account.ann);
    await happen(account);
    const answer = await browser.post(STEP, { code: account.code(), next: '/daily' });
    expect([answer.status, browser.cookie]).toEqual([410, '']);
    expect(answer.$('main a').attr('href')).toBe('/login?next=%2Fdaily');
  });
});

test('an admin can clear it, which is logged once', async () => {
  const [{ ann, id }, ada] = [await annWithApp(), await site.admin()];
  const action = (await ada.get(`/admin/users/${id}`)).$('#second-step form').attr('action');
  await ada.submit(action);
  expect((await ada.get(await ada.submit(action))).read('.notice')).toContain('cleared');
  expect(await card(ada, `/admin/users/${id}`)).toContain('Off.');
  expect(await site.visitor().submit('/login', { email: ann.email, password: PASSWORD })).toBe('/');
  expect(await site.db.adminAction.findMany({ where: { subjectId: id } })).toMatchObject([
    { adminName: 'Ada', what: expect.stringContaining('second step') },
  ]);
});
