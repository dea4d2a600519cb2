import { generateKeyPairSync } from 'node:crypto';
import { saveSettings } from '../../src/features/admin/site-settings.ts';
import { PASSWORD } from '../support/client.ts';
import {
  addressIn,
  callbackFor,
  CLIENT_SECRET,
  useIdentityProvider,
} from '../support/identity-provider.ts';
import { Site, useSite } from '../support/site.ts';

const provider = useIdentityProvider();
const site = useSite(() => provider.settings);
beforeAll(() => void provider.register(site.url));

const signOn = async (client, user, fields) =>
  client.get(await callbackFor(provider, client, user, fields));

async function newAccount(user, client = site.visitor(), fields = {}) {
  await client.submit((await signOn(client, user, fields)).headers.location, { name: 'Sam' });
  return client;
}

async function linkCallback(client, user) {
  const leaving = await client.post('/settings/link-sso', { current: PASSWORD });
  return provider.visit(addressIn(leaving), { user });
}

async function linked(user) {
  const client = await site.account();
  await client.get(await linkCallback(client, user));
  return client;
}

const ownerOf = async (subject) =>
  (await site.db.identity.findFirst({ where: { subject } }))?.userId;
const lastFailure = (of = site) => of.logs.findLast(({ failure }) => failure);

describe('a first sign-on', () => {
  test('asks before making an account, brings a guest’s games, and opens that account ever after', async () => {
    provider.people.ann = { name: 'Ann Lee', preferred_username: 'alee' };
    const guest = site.visitor();
    const game = await guest.start();
    const question = (await signOn(guest, 'ann', { next: game })).headers.location;
    const page = await guest.get(question);
    expect([page.read('h1'), page.$('#name').val()]).toEqual(['Make a new account?', 'Ann Lee']);
    expect(await ownerOf('ann')).toBeUndefined();
    expect((await site.visitor().post(question, { name: 'Eve' })).status).toBe(410);

    expect(await guest.submit(question, { name: 'Ann Lee' })).toBe(game);
    expect(await guest.submit(question, { name: 'Twice' })).toBe(game);
    expect(await site.db.user.findUnique({ where: { id: await ownerOf('ann') } })).toMatchObject({
      kind: 'account',
      name: 'Ann Lee',
      email: null,
      passwordHash: null,
    });
    const phone = site.visitor();
    const second = await phone.start('hangman');
    expect((await signOn(phone, 'ann', { next: '//evil.example' })).headers.location).toBe('/');
    expect([(await phone.get(game)).status, (await guest.get(second)).status]).toEqual([200, 200]);

    await guest.submit('/logout');
    expect((await guest.post(question, { name: 'Ann' })).status).toBe(409);
  });

  test('never goes by an e-mail address, and asks for a name if the provider’s will not do', async () => {
    const old = await site.account();
    provider.people.bo = { name: 'Guest', preferred_username: `${old.email}\0`, email: old.email };
    const bo = site.visitor();
    const question = (await signOn(bo, 'bo')).headers.location;
    expect((await bo.get(question)).$('#name').val()).toBe('');
    expect((await bo.post(question, { name: 'Guest' })).status).toBe(422);
    await bo.submit(question, { name: 'Bo' });
    expect(await site.idOf(bo)).not.toBe(await site.idOf(old));
  });

  test('never opens the account of the same subject at another issuer', async () => {
    const userId = await site.idOf(await site.account());
    const data = { issuer: 'https://old.example', subject: 'moved', label: 'moved', userId };
    await site.db.identity.create({ data });
    expect((await signOn(site.visitor(), 'moved')).headers.location).toMatch(/^\/sso\/new\//);
  });

  test('obeys the sign-up rule and spends an invitation, with guests off too', async () => {
    const admin = await site.admin();
    await newAccount('early');
    await saveSettings(site.core, null, { signUp: 'invite', guests: 'off' });
    onTestFinished(() => saveSettings(site.core, null, { signUp: 'open', guests: 'on' }));
    await admin.submit('/admin/invitations', { note: '', uses: '1', days: '7' });
    const { token: invitation } = await site.db.invitation.findFirst();
    const door = await site.visitor().get(`/signup?invitation=${invitation}`);
    expect(door.$('[action="/sso"] [name=invitation]').val()).toBe(invitation);

    expect((await signOn(site.visitor(), 'cy')).read('[role=alert]')).toMatch(/by invitation/);
    const late = site.visitor();
    const question = (await signOn(late, 'di', { invitation })).headers.location;
    await newAccount('cy', site.visitor(), { invitation });
    expect((await late.post(question, { name: 'Di' })).status).toBe(403);
    expect(await ownerOf('di')).toBeUndefined();

    await saveSettings(site.core, null, { signUp: 'closed' });
    expect((await signOn(site.visitor(), 'di')).status).toBe(403);
    expect((await signOn(site.visitor(), 'early')).headers.location).toBe('/');
  });

  test('in two tabs at once makes one account', async () => {
    const client = site.visitor();
    const tabs = [
      await callbackFor(provider, client, 'ed'),
      await callbackFor(provider, client, 'ed'),
    ];
    const questions = [];
    for (const tab of tabs) questions.push((await client.get(tab)).headers.location);
    const users = await site.db.user.count();
    const answers = await Promise.all(questions.map((path) => client.post(path, { name: 'Ed' })));
    expect(answers.map(({ status }) => status).sort()).toEqual([303, 409]);
    expect(await site.db.user.count()).toBe(users + 1);
  });
});

describe('a callback', () => {
  test('works once, in the browser that began it, for 15 minutes', async () => {
    await newAccount('flo');
    const [client, stranger] = [site.visitor(), site.visitor()];
    await stranger.post('/sso');
    const callback = await callbackFor(provider, client, 'flo');
    const statuses = [];
    for (const each of [site.visitor(), stranger, client, client])
      statuses.push((await each.get(callback)).status);
    expect(statuses).toEqual([410, 410, 303, 410]);
    expect((await client.get(callback)).read('main')).toContain('You are logged in as Sam.');

    const slow = await callbackFor(provider, stranger, 'flo');
    site.time = Date.now() + 15 * 60_000;
    expect((await stranger.get(slow)).status).toBe(410);
  });

  test.each([
    ['nonce', 'another', /nonce/],
    ['code_challenge', 'A'.repeat(43), /invalid_grant/],
  ])('is refused if it answers another %s, and the log has no token', async (name, value, why) => {
    const client = site.visitor();
    const address = new URL(addressIn(await client.post('/sso')));
    const sent = ['state', 'nonce'].map((each) => address.searchParams.get(each));
    address.searchParams.set(name, value);
    const callback = await provider.visit(address, { user: 'flo' });
    expect([(await client.get(callback)).status, client.cookie]).toEqual([400, '']);
    expect(lastFailure().detail).toMatch(why);
    for (const secret of [...sent, /code=([^&]+)/.exec(callback)[1], CLIENT_SECRET, 'eyJ'])
      expect(JSON.stringify(site.logs)).not.toContain(secret);
  });

  test('is refused if the provider’s published key did not sign the ID token', async () => {
    const { publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const keys = [{ ...publicKey.export({ format: 'jwk' }), kid: 'only' }];
    provider.intercept = ({ url }, res) =>
      url === '/jwks' &&
      res.setHeader('Content-Type', 'application/json').end(JSON.stringify({ keys }));
    expect((await signOn(site.visitor(), 'flo')).status).toBe(400);
    expect(lastFailure().detail).toMatch(/signature/);
  });

  test('that brings a refusal offers the same errand again', async () => {
    const client = site.visitor();
    const leaving = await client.post('/sso', { next: '/daily', invitation: 'abc' });
    const page = await client.get(await provider.visit(addressIn(leaving), { cancel: '1' }));
    expect([page.status, lastFailure().failure]).toEqual([403, 'declined']);
    expect(JSON.stringify(site.core.log.failures.latest)).not.toContain('declined');
    expect(page.$('[action="/sso"]').serialize()).toBe('next=%2Fdaily&invitation=abc');
    expect(page.$('main a').attr('href')).toBe('/signup?invitation=abc&next=%2Fdaily');
    expect(page.text).not.toContain('callback');
  });

  test('lets in nobody who is suspended, and nobody past a second step', async () => {
    const gus = await linked('gus');
    const userId = await site.idOf(gus);
    await site.db.secondStep.create({
      data: { userId, secret: 'AAAA', confirmed: true, lastPeriod: 0 },
    });
    const client = site.visitor();
    const asked = await signOn(client, 'gus', { next: '/daily' });
    expect([asked.headers.location, client.cookie]).toEqual([
      '/login/second-step?next=%2Fdaily',
      '',
    ]);

    expect((await client.get('/login/second-step')).status).toBe(200);
    await gus.submit('/settings/unlink-sso', { current: PASSWORD });
    expect((await client.get('/login/second-step')).status).toBe(410);

    await gus.get(await linkCallback(gus, 'gus'));
    await site.db.user.update({ where: { id: userId }, data: { suspendedAt: new Date() } });
    const page = await signOn(client, 'gus');
    expect([page.status, client.cookie]).toEqual([403, '']);
    expect(page.read('.lede')).toMatch(/suspended/);
  });
});

describe('linking', () => {
  test('needs the password both ways, and an admin can see it', async () => {
    const [hal, admin] = [await site.account(), await site.admin()];
    const id = await site.idOf(hal);
    const wrong = { current: 'not my password' };
    expect((await hal.post('/settings/link-sso', wrong)).read('#current-for-sso-error')).toMatch(
      /isn’t/,
    );
    const leaving = await hal.post('/settings/link-sso', { current: PASSWORD });
    expect(addressIn(leaving)).toContain('prompt=login');
    const back = await hal.get(await provider.visit(addressIn(leaving), { user: 'hal' }));
    expect((await hal.get(back.headers.location)).read('[role=status]')).toMatch(/is linked/);
    const phone = site.visitor();
    await signOn(phone, 'hal');
    expect(await site.idOf(phone)).toBe(id);
    expect((await admin.get(`/admin/users/${id}`)).read('main')).toContain('Linked to hal');

    expect((await hal.post('/settings/unlink-sso', wrong)).status).toBe(422);
    expect(await ownerOf('hal')).toBe(id);
    await hal.submit('/settings/unlink-sso', { current: PASSWORD });
    expect(await ownerOf('hal')).toBeUndefined();
  });

  test('ends only in the login that began it', async () => {
    const ivy = await site.account();
    const callback = await linkCallback(ivy, 'ivy');
    await ivy.submit('/logout');
    await ivy.submit('/login', { email: ivy.email, password: PASSWORD });
    expect([(await ivy.get(callback)).status, await ownerOf('ivy')]).toEqual([403, undefined]);
  });

  test('takes no identity from another account until that is deleted, and replaces none', async () => {
    const [jo, other] = [await linked('jo'), await site.account()];
    expect((await other.get(await linkCallback(other, 'jo'))).status).toBe(409);
    expect((await jo.get(await linkCallback(jo, 'jo2'))).status).toBe(409);
    expect([await ownerOf('jo'), await ownerOf('jo2')]).toEqual([await site.idOf(jo), undefined]);
    await jo.submit('/settings/delete', { current: PASSWORD });
    await other.get(await linkCallback(other, 'jo'));
    expect(await ownerOf('jo')).toBe(await site.idOf(other));
  });

  test('cannot be undone where it is the only way in', async () => {
    const kit = await newAccount('kit');
    expect((await kit.get('/settings')).$('[action$="-sso"]')).toHaveLength(0);
    expect((await kit.post('/settings/unlink-sso')).read('.lede')).toMatch(/only way in/);
    expect(await ownerOf('kit')).toBe(await site.idOf(kit));
  });
});

describe('the provider', () => {
  async function anotherSite(settings, method) {
    const other = await new Site().open({ ...provider.settings, ...settings });
    provider.register(other.url, method);
    onTestFinished(async () => {
      provider.register(site.url);
      await other.close();
    });
    return other;
  }

  test('being down or silent stops neither the start nor passwords, and it is tried again', async () => {
    provider.goDown();
    const other = await anotherSite();
    const [{ email }, client] = [await other.account(), other.visitor()];
    expect((await client.post('/sso')).status).toBe(503);
    expect(lastFailure(other).failure).toBe('unreachable');
    expect(other.core.log.failures.latest[0].detail).toMatch(/^unreachable: /);

    provider.intercept = () => true;
    const waiting = client.post('/sso');
    await other.visitor().submit('/login', { email, password: PASSWORD });
    expect((await waiting).status).toBe(503);

    provider.intercept = null;
    const callback = await callbackFor(provider, client, 'lou');
    provider.goDown();
    expect([(await client.get(callback)).status, (await client.post('/sso')).status]).toEqual([
      503, 503,
    ]);
    provider.intercept = null;
    expect((await signOn(client, 'lou')).status).toBe(303);
  });

  test.each([
    ['none', { OIDC_CLIENT_SECRET: '' }],
    ['client_secret_post', {}],
  ])('may know Parlour by the method %s', async (method, settings) => {
    const other = await anotherSite(settings, method);
    expect((await signOn(other.visitor(), 'max')).status).toBe(303);
  });

  test('is named in the log for what it thinks of a wrong secret or issuer', async () => {
    const other = await anotherSite({ OIDC_CLIENT_SECRET: 'hunter2' });
    expect((await signOn(other.visitor(), 'ned')).status).toBe(400);
    expect(lastFailure(other).detail).toMatch(/invalid_client/);
    provider.intercept = (_req, res) =>
      res.setHeader('Content-Type', 'application/json').end(`{"issuer":"${provider.issuer}/real"}`);
    expect((await other.visitor().post('/sso')).status).toBe(503);
    expect(lastFailure(other).detail).toContain(`it calls itself ${provider.issuer}/real`);
  });

  test('is spared a flood of starts', async () => {
    const client = (await anotherSite({ RATE_LIMIT_SCALE: '0.001' })).visitor();
    expect([(await client.post('/sso')).status, (await client.post('/sso')).status]).toEqual([
      200, 429,
    ]);
  });

  test('is neither offered nor needed when none is set', async () => {
    const unset = { OIDC_ISSUER: '', OIDC_CLIENT_ID: '', OIDC_CLIENT_SECRET: '' };
    const other = await anotherSite(unset);
    const pages = [
      await other.visitor().get('/login'),
      await (await other.account()).get('/settings'),
    ];
    expect(pages.map((page) => page.read('main')).join()).not.toMatch(/sign-on/);
    expect((await other.visitor().post('/sso')).status).toBe(404);
  });
});
