import { PASSWORD } from '../support/client.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const DAY = 86_400_000;
const isIn = async (client) => (await client.get('/profile')).status === 200;
const canLogIn = async (email, password = PASSWORD) =>
  (await site.visitor().post('/login', { email, password })).status === 303;

async function secondDevice({ email }) {
  const client = site.visitor();
  await client.submit('/login', { email, password: PASSWORD });
  return client;
}

test('a name and a theme can be changed', async () => {
  const ann = await site.account();
  await ann.submit('/settings/name', { name: '  Annie  Oak ' });
  await ann.submit('/settings/preferences', { theme: 'dark', timeZone: 'UTC' });
  const page = await ann.get('/profile');
  expect([page.read('h1'), page.$('body').attr('data-theme')]).toEqual(['Annie Oak', 'dark']);
});

test.each([
  ['name', { name: 'x'.repeat(41) }, 'name'],
  ['preferences', { theme: 'pink', timeZone: 'UTC' }, 'theme'],
  ['preferences', { theme: 'dark', timeZone: 'Mars/Olympus' }, 'timeZone'],
  ['preferences', { theme: 'dark', timeZone: 'UTC', pictures: 'oil' }, 'pictures'],
  ['pictures', { pictures: 'oil' }, 'pictures'],
  ['email', { email: 'new@example.com', current: 'wrong' }, 'current-for-email'],
  ['email', { email: 'nonsense', current: PASSWORD }, 'email'],
  ['password', { password: 'a brand new one', current: '' }, 'current-for-password'],
  ['password', { password: 'password', current: PASSWORD }, 'password'],
  ['delete', { current: 'wrong' }, 'current-for-delete'],
])('%s with %j is refused beside %s, and changes nothing', async (form, fields, id) => {
  const ann = await site.account();
  const page = await ann.post(`/settings/${form}`, fields);
  expect(page.status).toBe(422);
  expect(page.$('[aria-invalid]').attr('id')).toBe(id);
  expect(page.text).not.toContain(PASSWORD);
  expect(await canLogIn(ann.email)).toBe(true);
});

test('a new address replaces the old, unless it is taken', async () => {
  const [ann, bob] = [await site.account(), await site.account()];
  expect((await ann.post('/settings/email', { email: bob.email, current: PASSWORD })).status).toBe(
    422,
  );
  await ann.submit('/settings/email', { email: 'Moved@Example.com', current: PASSWORD });
  expect([await canLogIn(ann.email), await canLogIn('moved@example.com')]).toEqual([false, true]);
});

test('a new password ends the other logins, and any copy of this one', async () => {
  const ann = await site.account();
  const [phone, copy] = [await secondDevice(ann), site.visitor()];
  copy.cookie = ann.cookie;
  await ann.submit('/settings/password', { password: 'a brand new one', current: PASSWORD });
  expect([await isIn(ann), await isIn(phone), await isIn(copy)]).toEqual([true, false, false]);
  expect([await canLogIn(ann.email), await canLogIn(ann.email, 'a brand new one')]).toEqual([
    false,
    true,
  ]);
});

test('logging out everywhere ends all of one user’s logins, and nobody else’s', async () => {
  const [ann, bob] = [await site.account(), await site.account()];
  const phone = await secondDevice(ann);
  await ann.submit('/settings/logout-everywhere');
  expect([await isIn(ann), await isIn(phone), await isIn(bob)]).toEqual([false, false, true]);
});

test('deleting an account leaves no row of it, and touches nobody else’s', async () => {
  const models = ['user', 'prefs', 'session', 'puzzle', 'game', 'seat', 'attempt', 'tally'];
  const rows = () => Promise.all(models.map((model) => site.db[model].count()));
  const bob = await site.account();
  await site.crack(bob, await bob.start(), 2);
  const before = await rows();

  const ann = await site.account();
  await site.crack(ann, await ann.start(), 3);
  await ann.start('wheel', { humans: 'Ann, Ben' });
  await secondDevice(ann);
  await ann.submit('/settings/delete', { current: PASSWORD });
  expect(await rows()).toEqual(before);
  expect(await canLogIn(ann.email)).toBe(false);
});

test('a guest is cleared after 30 idle days, and a login after 90', async () => {
  const start = Date.now();
  const [idle, regular, ann] = [site.visitor(), site.visitor(), await site.account()];
  const [lost, kept, hers] = [await idle.start(), await regular.start(), await ann.start()];
  const onDay = async (day) => {
    site.time = start + day * DAY;
    await site.sweep();
  };

  await onDay(29);
  expect(await site.peek(lost)).not.toBeNull();
  await regular.get('/');
  await onDay(32);
  expect([await site.peek(lost), (await regular.get(kept)).status]).toEqual([null, 200]);

  site.time = start + 91 * DAY;
  expect(await isIn(ann)).toBe(false);
  await onDay(91);
  expect(await site.db.session.count({ where: { user: { email: ann.email } } })).toBe(0);
  expect(await site.peek(hers)).not.toBeNull();
});
