// What the rest of the site does about the members whom a club has made.
import { randomUUID } from 'node:crypto';
import { useSite } from '../support/site.ts';

const site = useSite();

async function club() {
  const [id, joinedAt] = [randomUUID(), site.core.now()];
  await site.db.club.create({ data: { id, name: 'Otters', createdAt: joinedAt } });
  const enrol = async (name, data = {}) => {
    const client = await site.account({ name });
    const userId = await site.idOf(client);
    await site.db.user.update({ where: { id: userId }, data });
    await site.db.clubMember.create({ data: { clubId: id, userId, joinedAt } });
    return client;
  };
  const pupil = (name) => enrol(name, { kind: 'member', email: null, homeClubId: id });
  return { id, leader: await enrol('Teacher'), zed: await pupil('Zedekiah'), pupil };
}

async function challengeFrom(client) {
  const game = await client.start();
  await site.crack(client, game);
  return client.submit(`${game}/challenge`);
}

test('they are on no public board, and are shown their club’s in its place', async () => {
  const { id, leader, zed } = await club();
  for (const client of [leader, zed])
    await site.crack(client, await client.submit('/daily/mastermind'));
  const { text } = await site.visitor().get('/leaderboards');
  expect([text.includes('Teacher'), text.includes('Zedekiah')]).toEqual([true, false]);
  expect((await zed.get('/leaderboards')).headers.location).toBe(`/clubs/${id}`);
});

test.each([
  ['challenge', challengeFrom, ''],
  ['table', (client) => client.submit('/tables', { kind: 'adagrams' }), '/join'],
])('a %s never brings them together with a stranger', async (_name, open, join) => {
  const [{ leader, zed, pupil }, other] = [await club(), await club()];
  const stranger = await site.account({ name: 'Stranger' });
  const answers = async (client, path) => [
    (await client.get(path)).status,
    (await client.post(path + join)).status,
  ];

  const theirs = await open(zed);
  expect(await answers(await pupil('Yan'), theirs)).toEqual([200, 303]);
  expect(await answers(leader, theirs)).toEqual([200, 303]);
  for (const outsider of [stranger, other.zed])
    expect(await answers(outsider, theirs)).toEqual([403, 403]);
  expect((await site.visitor().get(theirs)).headers.location).toContain('/login');
  expect(await answers(zed, await open(stranger))).toEqual([403, 403]);

  // A leader's link is for whichever of the two comes first.
  const shared = await open(leader);
  const racing = await Promise.all([zed, stranger].map((client) => client.post(shared + join)));
  expect(racing.map(({ status }) => status).sort()).toEqual([303, 403]);
});

test('the page for reporting a name shows none across that line', async () => {
  const [{ zed }, stranger] = [await club(), await site.account({ name: 'Stranger' })];
  expect((await zed.get(`/report?among=${await site.idOf(stranger)}`)).text).not.toContain(
    'Stranger',
  );
  expect((await stranger.get(`/report?among=${await site.idOf(zed)}`)).text).not.toContain(
    'Zedekiah',
  );
});

test('they can neither rename nor delete themselves', async () => {
  const { zed } = await club();
  const page = await zed.get('/settings');
  expect(page.$('[action="/settings/name"], [action="/settings/delete"]')).toHaveLength(0);
  expect((await zed.post('/settings/name', { name: 'Batman' })).status).toBe(403);
  expect((await zed.post('/settings/delete', { confirm: 'Zedekiah' })).status).toBe(403);
  expect((await zed.get('/')).read('h1')).toContain('Zedekiah');
});
