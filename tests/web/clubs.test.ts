import { LIMITS } from '../../src/core/limits.ts';
import { saveSettings } from '../../src/features/admin/site-settings.ts';
import { Moderation } from '../../src/features/admin/index.ts';
import { PASSWORD } from '../support/client.ts';
import { cardsOn, clubWith, invitationTo, releaseLink, withCard } from '../support/clubs.ts';
import { idOf, useSite } from '../support/site.ts';

const site = useSite();
let tess;
beforeEach(async () => (tess = await site.account({ name: 'Tess' })));

const namesIn = async (path, leader = tess) =>
  (await leader.get(`${path}/people`)).readAll('.club-people bdi');
const exists = async ({ id }) => (await site.db.user.count({ where: { id } })) > 0;
const statusOf = async (answer) => (await answer).status;
const loginWith = ({ code }) => statusOf(site.visitor().post('/join', { code }));
const crowd = (count) => Array.from({ length: count }, (_, index) => `Kid ${index + 1}`);

/** Sends the hidden fields of the page's form, as its button would. */
function confirm(page, fields = {}, client = tess) {
  const form = page.$('main form');
  const sent = Object.fromEntries(form.serializeArray().map(({ name, value }) => [name, value]));
  return client.post(form.attr('action'), { ...sent, ...fields });
}

async function invite(path, name) {
  const client = await site.account({ name });
  await client.submit(await invitationTo(tess, path));
  return Object.assign(client, { id: await site.idOf(client) });
}

describe('making a club', () => {
  test('a visitor is led through sign-up, and an empty club asks for names', async () => {
    const visitor = site.visitor();
    expect((await visitor.get('/')).$('main a[href="/clubs"]')).toHaveLength(1);
    expect((await visitor.get('/clubs')).headers.location).toBe('/signup?next=%2Fclubs');
    const form = await tess.get('/clubs');
    expect(form.$('nav a[href="/clubs"]')).toHaveLength(0);
    const taps = await Promise.all([1, 2].map(() => confirm(form, { name: 'Owls' })));
    expect(taps[1].headers.location).toBe(taps[0].headers.location);
    const page = await tess.get(taps[0].headers.location);
    expect([page.$('[name=names]').length, page.$('nav a[href="/clubs"]').length]).toEqual([1, 1]);
  });

  test('namesakes are told apart for good, and members are private, in the leader’s zone', async () => {
    await tess.submit('/settings/preferences', {
      theme: 'dark',
      pictures: 'classic',
      timeZone: 'Asia/Tokyo',
    });
    const { path, members } = await clubWith(site, tess, ['Ben', 'ben', 'Ben 2', 'Tess']);
    expect(members.map(({ name }) => name)).toEqual(['Ben', 'ben 3', 'Ben 2', 'Tess 2']);
    const later = await cardsOn(tess, await tess.submit(`${path}/members`, { names: 'Ben' }));
    expect(later.map(({ name }) => name)).toEqual(['Ben 4']);
    const user = await site.db.user.findUnique({
      where: { id: members[0].id },
      include: { prefs: true },
    });
    expect(user).toMatchObject({
      kind: 'member',
      homeClubId: idOf(path),
      prefs: { timeZone: 'Asia/Tokyo' },
    });
    const about = await (await site.admin()).get(`/admin/users/${user.id}`);
    expect(about.read('main')).toContain('made by the club Owls');
  });

  test('unusable lines are named, the text is kept, and nobody is added', async () => {
    const { path } = await clubWith(site, tess, []);
    const names = `Ann\n\n???\nben@example.com\n${'x'.repeat(41)}`;
    const page = await tess.post(`${path}/members`, { names });
    expect([page.status, page.$('#names').val()]).toEqual([422, names]);
    expect(page.read('#names-error').match(/Line \d/g)).toEqual(['Line 3', 'Line 4', 'Line 5']);
    expect(await namesIn(path)).toEqual(['Tess']);
  });

  test('a register pasted again asks, and adds only the new ones or all', async () => {
    const { path } = await clubWith(site, tess, ['Ann', 'Ben', 'Ben', 'Bob Ray']);
    const names = 'Ann\nBen\nBen\nBen\nCy (new)';
    const first = await tess.post(`${path}/members`, { names });
    const asked = await confirm(first, { lines: 'tidy' });
    expect([first.status, asked.status]).toEqual([422, 422]);
    expect(asked.read('#details')).toMatch(/New: Ben and Cy\..*already: Ann, Ben,? and Ben 2\./);
    const [one, two] = await Promise.all([1, 2].map(() => confirm(asked, { repeats: 'skip' })));
    expect(two.headers.location).toBe(one.headers.location);
    expect((await tess.get(one.headers.location)).read('#numbered')).toMatch(/^Ben 3 has a number/);

    const again = await tess.post(`${path}/members`, { names: 'Bob Ray' });
    expect(await statusOf(confirm(again, { repeats: 'skip' }))).toBe(422);
    await confirm(again, { repeats: 'add' });
    expect((await namesIn(path)).join()).toBe('Ann,Ben,Ben 2,Ben 3,Bob Ray,Bob Ray 2,Cy,Tess');
  });

  test('the club leads back to its sheet while that lasts, and the sheet to a change of name', async () => {
    const { path, sheet } = await clubWith(site, tess, ['Ann', 'Bne']);
    const wayBack = async (page) => (await tess.get(page)).$('#open-sheets a').attr('href');
    expect([await wayBack(path), await wayBack(`${path}/people`)]).toEqual([sheet, sheet]);
    expect(await wayBack((await clubWith(site, tess, [])).path)).toBeUndefined();
    expect((await tess.get(path)).read('#size')).toBe('2 members, led by Tess.');

    const form = await tess.get((await tess.get(sheet)).$('[data-code] a').last().attr('href'));
    const { location } = (await confirm(await confirm(form, { name: 'Ann' }), { name: 'Ben' }))
      .headers;
    expect((await cardsOn(tess, location)).map(({ name }) => name)).toEqual(['Ann', 'Ben']);
    site.time = Date.now() + 31 * 60_000;
    expect(await wayBack(path)).toBeUndefined();
  });

  test('a double tap fills it once, with 200 members and no more', async () => {
    const { path } = await clubWith(site, tess, []);
    const [clubId, now] = [idOf(path), new Date()];
    const form = await tess.get(`${path}/members`);
    expect(await statusOf(confirm(form, { names: crowd(201).join(', ') }))).toBe(422);
    const users = crowd(198).map((name, index) => ({ id: clubId + index, name, kind: 'member' }));
    await site.db.user.createMany({
      data: users.map((user) => ({ ...user, homeClubId: clubId, createdAt: now, seenAt: now })),
    });
    await site.db.clubMember.createMany({
      data: users.map(({ id }) => ({ clubId, userId: id, joinedAt: now })),
    });
    const taps = await Promise.all([1, 2].map(() => confirm(form, { names: 'Ann\nBen' })));
    expect(taps[1].headers.location).toBe(taps[0].headers.location);
    expect(await cardsOn(tess, taps[0].headers.location)).toHaveLength(2);
    expect(await site.db.clubMember.count({ where: { clubId } })).toBe(201);
    expect((await confirm(form, { names: 'Late' })).read('.error')).toContain('room for no more');
    expect(await statusOf((await site.account()).post(await invitationTo(tess, path)))).toBe(403);
  });

  test('clubs and cards are limited', async () => {
    const [{ path }, id] = [await clubWith(site, tess, []), await site.idOf(tess)];
    await site.core.limits.spend('cardsByUser', id, LIMITS.cardsByUser.points - 1);
    await site.core.limits.spend('clubsByUser', id, LIMITS.clubsByUser.points - 1);
    expect(await statusOf(tess.post(`${path}/members`, { names: 'Ann, Ben' }))).toBe(429);
    expect(await statusOf(tess.post('/clubs', { name: 'More' }))).toBe(429);
  });
});

test('the board has the public board’s points, for this club alone, without struck results', async () => {
  const { path, members } = await clubWith(site, tess, ['Ann', 'Ben']);
  const [ann, ben] = await Promise.all(members.map((member) => withCard(site, member)));
  const play = async (client, guesses) =>
    site.crack(client, await client.submit('/daily/mastermind'), guesses);
  site.time = Date.now() - 7 * 86_400_000;
  await play(ann, 7);
  site.time = null;
  expect((await ann.get(path)).readAll('#yet-to-play li')).toEqual(['Ann', 'Ben', 'Tess']);
  await play(await site.account({ name: 'Stranger' }), 1);
  for (const page of [await play(tess, 7), '/daily'])
    expect((await tess.get(page)).read(`main a[href="${path}#board"]`)).toBe('Leaderboard of Owls');
  expect((await ann.get(path)).readAll('#yet-to-play li')).toEqual(['Ann', 'Ben']);
  await play(ann, 7);
  await site.db.seat.updateMany({
    where: { gameId: idOf(await play(ben, 1)) },
    data: { struck: true },
  });
  const points = Number((await tess.get('/leaderboards')).read('tr.own .number'));
  expect(points).toBeGreaterThan(0);
  const board = async (query) => (await ben.get(path + query)).readAll('.ranking tbody tr');
  expect(await board('')).toEqual([`1 Ann 1 ${points}`, `1 Tess 1 ${points}`]);
  expect(await board('?days=7')).toEqual(await board(''));
  expect(await board('?days=30')).toEqual([`1 Ann 2 ${2 * points}`, `2 Tess 1 ${points}`]);
});

describe('an invitation', () => {
  test('leads through /join to a page that asks first, until it is replaced or off', async () => {
    const { path } = await clubWith(site, tess, []);
    const [link, pat] = [await invitationTo(tess, path), await site.account({ name: 'Pat' })];
    expect(await invitationTo(tess, path)).toBe(link);
    for (const code of [idOf(link).toLowerCase(), site.url + link])
      expect(await pat.submit('/join', { code })).toBe(link);
    expect((await pat.get(link)).read('main')).toContain('Its leaders will also see');
    expect(await statusOf(pat.get(path))).toBe(404);
    expect(await site.visitor().submit(link)).toMatch(/^\/login\?next=%2Fjoin/);

    const fresh = await invitationTo(tess, path, 'new');
    expect(await statusOf(pat.post(link))).toBe(410);
    expect([await pat.submit(fresh), await pat.submit(fresh)]).toEqual([path, path]);
    await tess.submit(`${path}/invitation`, { turn: 'off' });
    expect(await statusOf((await site.account()).post('/join', { code: idOf(fresh) }))).toBe(422);
    expect(await namesIn(path)).toEqual(['Pat', 'Tess']);
  });

  test('shows a private member nothing, and they can neither leave nor lead', async () => {
    const { path, members } = await clubWith(site, tess, ['Ann']);
    const link = await invitationTo(tess, (await clubWith(site, tess, [], 'Larks')).path);
    const ann = await withCard(site, members[0]);
    expect((await ann.get(link)).text).not.toContain('Larks');
    for (const address of [link, `${path}/leave`, '/clubs'])
      expect(await statusOf(ann.post(address, { name: 'Mine' }))).toBe(403);
    expect(await statusOf(tess.post(`${path}/people/${members[0].id}/leader`))).toBe(403);
  });
});

describe('a leader', () => {
  test('alone may use the leaders’ pages', async () => {
    const { path, members } = await clubWith(site, tess, ['Ann']);
    const [pat, person] = [await invite(path, 'Pat'), `people/${members[0].id}`];
    const gets = ['people', 'members', 'cards', 'cards/1', 'move', 'remove', 'delete', person];
    const posts = ['members', 'cards', 'move', 'remove', 'delete', 'name', 'invitation', person];
    posts.push(...['leader', 'release', 'keep'].map((end) => `${person}/${end}`));
    for (const end of gets)
      expect([end, await statusOf(pat.get(`${path}/${end}`))]).toEqual([end, 403]);
    for (const end of posts)
      expect([end, await statusOf(pat.post(`${path}/${end}`))]).toEqual([end, 403]);
  });

  test('can only remove an account, and cannot touch another club’s member', async () => {
    const [{ path }, second] = [await clubWith(site, tess, []), await clubWith(site, tess, [])];
    const [other] = (await clubWith(site, await site.account(), ['Oz'])).members;
    const pat = await invite(path, 'Pat');
    const people = `${pat.id} ${other.id}`;
    for (const { id } of [pat, other])
      for (const end of ['', '/release'])
        expect(await statusOf(tess.post(`${path}/people/${id}${end}`, { name: 'X' }))).toBe(404);
    expect(await statusOf(tess.post(`${path}/cards`, { people }))).toBe(422);
    await tess.submit(`${path}/move`, { people, to: idOf(second.path) });
    expect(await namesIn(second.path)).toEqual(['Tess']);
    await tess.submit(`${path}/remove`, { people });
    expect([await statusOf(pat.get(path)), await statusOf(pat.get('/profile'))]).toEqual([
      404, 200,
    ]);
    expect(await loginWith(other)).toBe(303);
  });

  test('reissues ticked members’ cards on one sheet, and renames one', async () => {
    const { path, members } = await clubWith(site, tess, ['Ann', 'Ben', 'Cy']);
    const [ann, ben, cy] = members;
    const rename = (name) => statusOf(tess.post(`${path}/people/${ann.id}`, { name }));
    expect([await rename('BEN'), await rename('Annie')]).toEqual([422, 303]);
    const asked = await tess.get(`${path}/cards?${ann.id}=on&${ben.id}=on`);
    const cards = await cardsOn(tess, (await confirm(asked)).headers.location);
    await confirm(asked);
    expect(cards.map(({ name }) => name)).toEqual(['Annie', 'Ben']);
    expect(await Promise.all([ann, ben, cy, ...cards].map(loginWith))).toEqual([
      422, 422, 303, 303, 303,
    ]);
  });

  test('moves members only to another club that they lead, with their cards', async () => {
    const [from, to] = [
      await clubWith(site, tess, ['Ann', 'Ben']),
      await clubWith(site, tess, ['Ben']),
    ];
    const foreign = await clubWith(site, await site.account(), []);
    const asked = await tess.get(`${from.path}/move?all=on`);
    expect(await statusOf(confirm(asked, { to: idOf(foreign.path) }))).toBe(422);
    const after = await tess.get((await confirm(asked)).headers.location);
    expect(after.readAll('#renamings li')).toEqual(['Ben is now Ben 2, as Owls has a namesake.']);
    expect(await namesIn(to.path)).toEqual(['Ann', 'Ben', 'Ben 2', 'Tess']);
    const ann = await withCard(site, from.members[0]);
    expect([
      await statusOf(ann.get(from.path)),
      (await ann.get('/clubs')).headers.location,
    ]).toEqual([404, to.path]);
  });

  test('is told that removing a private member deletes them', async () => {
    const { path, members } = await clubWith(site, tess, ['Ann', 'Ben']);
    await (await withCard(site, members[0])).start();
    const asked = await tess.get(`${path}/remove?${members[0].id}=on`);
    expect(asked.read('main')).toMatch(
      /1 member is deleted for good, with their card and 1 game\..* Ann/,
    );
    await confirm(asked);
    expect(await Promise.all(members.map(exists))).toEqual([false, true]);
  });

  test('can go only while another stays, even if both go at once', async () => {
    const { path } = await clubWith(site, tess, []);
    const pat = await invite(path, 'Pat');
    for (const end of ['leave', 'step-down'])
      expect(await statusOf(tess.post(`${path}/${end}`))).toBe(403);
    await tess.submit(`${path}/people/${pat.id}/leader`);
    const both = [tess.post(`${path}/step-down`), pat.post(`${path}/leave`)];
    expect((await Promise.all(both.map(statusOf))).sort()).toEqual([303, 403]);
    expect(await site.db.clubMember.count({ where: { clubId: idOf(path), leader: true } })).toBe(1);
  });
});

describe('a release link', () => {
  const details = () => ({
    email: `${crypto.randomUUID()}@example.com`,
    name: 'Ann Lee',
    password: PASSWORD,
  });

  test('makes an unlisted account with the member’s games, once, and ends the card', async () => {
    const { path, members } = await clubWith(site, tess, ['Ann']);
    const school = await withCard(site, members[0]);
    const game = await site.crack(school, await school.submit('/daily/mastermind'));
    const [link, ann] = [await releaseLink(tess, path, members[0]), site.visitor()];
    expect(await statusOf(ann.post(link, { ...details(), email: tess.email }))).toBe(422);
    await ann.submit(link, details());
    expect(
      await Promise.all(
        [ann.get(game), ann.get(path), school.get(game), ann.post(link, details())].map(statusOf),
      ),
    ).toEqual([200, 200, 404, 410]);
    expect(await loginWith(members[0])).toBe(422);
    expect((await tess.get('/leaderboards')).text).not.toContain('Ann Lee');
    await confirm(await tess.get(`${path}/delete`));
    expect(await site.db.user.findUnique({ where: { id: members[0].id } })).toMatchObject({
      kind: 'account',
      homeClubId: null,
    });
  });

  test('ends when withdrawn, with a new card, or after a week', async () => {
    const { path, members } = await clubWith(site, tess, ['Ann']);
    for (const end of [
      () => tess.submit(`${path}/people/${members[0].id}/keep`),
      () => tess.submit(`${path}/cards`, { people: members[0].id }),
      () => (site.time = Date.now() + 7 * 86_400_000),
    ]) {
      const link = await releaseLink(tess, path, members[0]);
      expect(await statusOf(site.visitor().get(link))).toBe(200);
      await end();
      expect(await statusOf(site.visitor().get(link))).toBe(410);
    }
  });

  test('obeys the sign-up rule, unless an admin made it', async () => {
    const ada = await site.admin();
    const [hers, adas] = [await clubWith(site, tess, ['Ann']), await clubWith(site, ada, ['Ann'])];
    const early = await releaseLink(tess, hers.path, hers.members[0]);
    await saveSettings(site.core, null, { signUp: 'closed', guests: 'off' });
    onTestFinished(() => saveSettings(site.core, null, { signUp: 'open', guests: 'on' }));
    expect(await statusOf(tess.post(`${hers.path}/people/${hers.members[0].id}/release`))).toBe(
      403,
    );
    expect(await statusOf(site.visitor().post(early, details()))).toBe(403);
    await site.visitor().submit(await releaseLink(ada, adas.path, adas.members[0]), details());
  });
});

describe('the end of a club', () => {
  test('takes just whom its page named', async () => {
    const { path, members } = await clubWith(site, tess, ['Ann']);
    const pat = await invite(path, 'Pat');
    const stale = await tess.get(`${path}/delete`);
    await tess.submit(`${path}/members`, { names: 'Ben' });
    const asked = await confirm(stale);
    expect([asked.status, ...asked.readAll('.club-names')]).toEqual([422, 'Ann Ben', 'Pat Tess']);
    await confirm(asked);
    expect(await Promise.all([members[0], pat].map(exists))).toEqual([false, true]);
    expect(await statusOf(tess.get(path))).toBe(404);
  });

  test('that is cut short has shut its members out, and the sweep finishes it', async () => {
    const { path, members } = await clubWith(site, tess, ['Ann', 'Ben']);
    vi.spyOn(site.core.removal, 'finishAll').mockResolvedValueOnce();
    await confirm(await tess.get(`${path}/delete`));
    expect(await Promise.all(members.map(loginWith))).toEqual([422, 422]);
    await site.sweep();
    expect(await Promise.all(members.map(exists))).toEqual([false, false]);
  });

  test.each([
    ['themselves', () => tess.submit('/settings/delete', { current: PASSWORD })],
    ['an admin or the operator', (id) => new Moderation(site.core, null, id).delete()],
  ])('comes when its last leader is deleted by %s, with a warning first', async (_, remove) => {
    const [alone, shared] = [
      await clubWith(site, tess, ['Ann']),
      await clubWith(site, tess, ['Ben'], 'Larks'),
    ];
    const [pat, id] = [await invite(shared.path, 'Pat'), await site.idOf(tess)];
    await pat.submit(await invitationTo(tess, alone.path));
    await tess.submit(`${shared.path}/people/${pat.id}/leader`);
    for (const page of [
      await tess.get('/settings'),
      await (await site.admin()).get(`/admin/users/${id}`),
    ])
      expect(page.read('main').match(/\w+ has no other leader.*?1 member/g)).toEqual([
        expect.stringMatching(/^Owls/),
      ]);
    await remove(id);
    expect(await Promise.all([...alone.members, ...shared.members].map(exists))).toEqual([
      false,
      true,
    ]);
    expect(await statusOf(pat.get(alone.path))).toBe(404);
    expect(await namesIn(shared.path, pat)).toEqual(['Ben', 'Pat']);
  });
});
