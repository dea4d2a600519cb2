import { randomUUID } from 'node:crypto';
import { firstAdminPath } from '../../src/features/admin/index.ts';
import { PASSWORD } from '../support/client.ts';
import { Site, useSite } from '../support/site.ts';

const newcomer = (more) => ({
  email: `${randomUUID()}@example.com`,
  name: 'Ann',
  password: PASSWORD,
  ...more,
});
const statusOf = async (request) => (await request).status;

describe('the first admin', () => {
  const site = useSite({ SIGNUP: 'open' });
  afterEach(() => site.db.user.updateMany({ data: { role: 'player' } }));

  test('is not whoever signs up first, but whoever uses the link, once', async () => {
    const [ann, bob] = [await site.account(), await site.account()];
    const [link, other] = [await firstAdminPath(site.core), await firstAdminPath(site.core)];
    expect([await statusOf(ann.get('/admin')), await statusOf(bob.get(link))]).toEqual([404, 200]);
    await bob.submit(link);
    const after = [bob.get('/admin'), ann.post(link), ann.post(other), ann.get('/admin')];
    expect(await Promise.all(after.map(statusOf))).toEqual([200, 410, 410, 404]);
    expect(await firstAdminPath(site.core)).toBeNull();
  });

  test('is one of two who use links at once, and a refused form uses none up', async () => {
    const links = [await firstAdminPath(site.core), await firstAdminPath(site.core)];
    expect(await statusOf(site.visitor().post(links[0], newcomer({ password: 'x' })))).toBe(422);
    const users = await site.db.user.count();
    await Promise.all(links.map((link) => site.visitor().post(link, newcomer())));
    expect(await site.db.user.count({ where: { role: 'admin' } })).toBe(1);
    expect(await site.db.user.count()).toBe(users + 1);
  });

  test('must use the link within a day', async () => {
    const link = await firstAdminPath(site.core);
    site.time = Date.now() + 24 * 3_600_000;
    expect(await statusOf(site.visitor().post(link, newcomer()))).toBe(410);
  });

  test('cannot be deleted while the last, even if two admins leave at once', async () => {
    const admins = [await site.admin(), await site.admin()];
    const answers = await Promise.all(
      admins.map((each) => each.post('/settings/delete', { current: PASSWORD })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([303, 403]);
    expect(answers.find(({ status }) => status === 403).read('.error')).toContain('no admin');
  });
});

describe('who may come in', () => {
  const site = useSite();
  let ada;
  beforeAll(async () => (ada = await site.admin()));
  const choose = (signup, guests = 'on') => ada.submit('/admin/access', { signup, guests });
  const signUp = (invitation = '') =>
    statusOf(site.visitor().post('/signup', newcomer({ invitation })));
  async function invitation(uses, days = 7) {
    const page = await ada.get(
      await ada.submit('/admin/invitations', { note: 'Cousins', uses, days }),
    );
    return new URL(page.$('#fresh input').val()).searchParams.get('invitation');
  }

  test('an invitation lets in as many as it says, however fast they come', async () => {
    await choose('invite');
    const token = await invitation(' ２ ');
    const form = await site.visitor().get(`/signup?invitation=${token}`);
    expect(form.$('[name=invitation]').val()).toBe(token);
    const taken = newcomer({ invitation: token, email: ada.email });
    expect([await signUp(), await statusOf(site.visitor().post('/signup', taken))]).toEqual([
      403, 422,
    ]);
    expect((await Promise.all([token, token, token].map(signUp))).sort()).toEqual([303, 303, 403]);
  });

  test('an invitation ends when it expires, is withdrawn, or sign-up closes', async () => {
    await choose('invite');
    const [short, withdrawn, good] = [
      await invitation(5, 1),
      await invitation(5),
      await invitation(5),
    ];
    await ada.submit(`/admin/invitations/${withdrawn}/withdraw`);
    site.time = Date.now() + 24 * 3_600_000;
    expect([await signUp(short), await signUp(withdrawn), await signUp(good)]).toEqual([
      403, 403, 303,
    ]);
    await choose('closed');
    expect(await signUp(good)).toBe(403);
  });

  test('no page offers sign-up unless it is open', async () => {
    const guest = site.visitor();
    const game = await site.crack(guest, await guest.start());
    for (const [rule, offered] of [
      ['open', true],
      ['invite', false],
    ]) {
      await choose(rule);
      for (const path of ['/', game, '/profile', '/leaderboards', '/login'])
        expect([path, (await guest.get(path)).$('a[href^="/signup"]').length > 0]).toEqual([
          path,
          offered,
        ]);
    }
  });

  test('with guests off, a guest’s games wait for them to log in', async () => {
    await choose('open');
    const [ann, guest] = [await site.account(), site.visitor()];
    const game = await guest.start();
    await choose('closed', 'off');
    const door = (await guest.get(game)).headers.location;
    expect((await guest.get(door)).readAll('.masthead nav a')).toEqual(['Log in']);
    const back = await guest.submit(door, { email: ann.email, password: PASSWORD });
    expect([back, await statusOf(guest.get(back))]).toEqual([game, 200]);
  });

  test('a setting pins its rule, and leaves the admins’ own choice as it was', async () => {
    await choose('invite');
    const pinned = await new Site().open({ SIGNUP: 'Closed' }, site.database);
    const adaThere = await pinned.loggedInAs(await site.idOf(ada));
    await adaThere.submit('/admin/access', { signup: 'open', guests: 'off' });
    expect((await adaThere.get('/admin')).read('main')).toContain('The setting SIGNUP pins this.');
    expect(await pinned.core.site.read()).toMatchObject({ signUp: 'closed', guests: 'off' });
    expect(await site.core.site.read()).toMatchObject({ signUp: 'invite', guests: 'off' });
    await pinned.close();
  });

  test('the site’s name, contact and privacy note stay text, and a long one is kept to mend', async () => {
    const about = {
      name: ' <b>Elm</b>\u00a0{Street} ',
      contact: 'ada@example.com',
      privacy: 'One.\r\n\r\nTwo & <i>.',
    };
    await ada.submit('/admin/about', about);
    const page = await site.visitor().get('/about');
    expect([page.read('title'), page.read('.brand')]).toEqual([
      'Contact and privacy · <b>Elm</b> {Street}',
      '<b>Elm</b> {Street}',
    ]);
    expect(page.readAll('#privacy [dir]')).toEqual(['One.', 'Two & <i>.']);
    const refused = await ada.post('/admin/about', { ...about, privacy: 'é'.repeat(1501) });
    expect([refused.status, refused.$('#privacy').val().length]).toEqual([422, 1501]);
    expect(refused.read('#privacy-error')).toContain('the most is 1,500');
  });
});
