import { PASSWORD } from '../support/client.ts';
import { idOf, useSite } from '../support/site.ts';
import { gather, listen, sitDown } from '../support/tables.ts';

const site = useSite();
let ada;
beforeAll(async () => (ada = await site.admin()));

const pageOf = async (client) => `/admin/users/${await site.idOf(client)}`;
const logIn = (client, { email }) => client.post('/login', { email, password: PASSWORD });
const logOf = async (page) => (await ada.get(page)).readAll('#log li p:first-child');
const found = async (query) =>
  (await ada.get(`/admin/users?${new URLSearchParams(query)}`)).readAll('.records tbody a');
const board = async (client) =>
  (await client.get('/leaderboards?game=mastermind')).readAll('.ranking bdi');
const daily = async (client, guesses) =>
  site.crack(client, await client.submit('/daily/mastermind'), guesses);
const store = (names) =>
  site.db.user.createMany({
    data: names.map((name) => ({
      id: crypto.randomUUID(),
      name,
      kind: 'member',
      createdAt: new Date(0),
      seenAt: new Date(),
    })),
  });

describe('the list', () => {
  test('a search ignores case and accents in any script, and has no wildcards', async () => {
    await store([
      'Zoë Ångström',
      'Zoe',
      'ΟΔΥΣΣΈΑΣ',
      'Łukasz Weiß',
      'D’Arcy',
      '100% é',
      'x_y',
      'xzy',
      'é[*]\\',
      '민준',
    ]);
    await site.account({ name: 'Quin', email: 'Mighty.Q@example.org' });
    const expected = {
      ZOË: ['Zoe', 'Zoë Ångström'],
      'angstrom zoe\u0308': ['Zoë Ångström'],
      οδυσσεας: ['ΟΔΥΣΣΈΑΣ'],
      'lukasz weiss': ['Łukasz Weiß'],
      "d'arcy": ['D’Arcy'],
      민: ['민준'],
      '%': ['100% é'],
      x_y: ['x_y'],
      'e[*]\\': ['é[*]\\'],
      'z?e': [],
      'z.e': [],
      'MIGHTY.q@': ['Quin'],
    };
    for (const [q, names] of Object.entries(expected))
      expect([q, (await found({ q })).sort()]).toEqual([q, names]);
  });

  test('its pages keep the search, and show each user once', async () => {
    const names = Array.from({ length: 30 }, (_, index) => `Pupil ${index + 10}`);
    await store(names);
    const first = await ada.get('/admin/users?q=pupil&kind=member');
    const second = await ada.get(first.$('[rel=next]').attr('href'));
    expect([first, second].flatMap((page) => page.readAll('.records tbody a')).sort()).toEqual(
      names,
    );
    expect(await found({ q: 'pupil', kind: 'guest' })).toEqual([]);
  });

  test('a name that the filter hides from players is shown as it is stored', async () => {
    await store(['Moderator']);
    expect(await found({ q: 'moderator' })).toEqual(['Moderator']);
  });
});

describe('results', () => {
  let days = 0;
  beforeEach(() => void (site.time = Date.now() + ++days * 86_400_000));
  const place = async (client, game) => (await client.get(game)).read('.remarks');

  test('a hidden player is off the boards and is told so, until they are let back', async () => {
    const bob = await site.account({ name: 'Bob' });
    await daily(bob);
    await ada.submit(`${await pageOf(bob)}/hide`);
    expect(await board(bob)).toEqual([]);
    for (const path of ['/leaderboards', '/settings'])
      expect((await bob.get(path)).read('main')).toContain('An admin has taken you off');
    await ada.submit(`${await pageOf(bob)}/unhide`);
    expect(await board(bob)).toEqual(['Bob']);
  });

  test('a struck result leaves the boards and everyone’s place, once, until it is restored', async () => {
    const [bob, cy] = [await site.account({ name: 'Bob' }), await site.account({ name: 'Cy' })];
    const [best, honest, page] = [await daily(bob), await daily(cy, 4), await pageOf(bob)];
    await Promise.all([1, 2].map(() => ada.submit(`${page}/strike`, { game: idOf(best) })));
    expect(await board(cy)).toEqual(['Cy']);
    expect(await place(cy, honest)).toContain('the first to finish');
    expect(await place(bob, best)).toContain('An admin has struck this result');
    expect(await logOf(page)).toHaveLength(1);
    expect((await ada.post(`${page}/strike`, { game: idOf(honest) })).status).toBe(403);

    await ada.submit(`${page}/restore`, { game: idOf(best) });
    expect(await board(cy)).toEqual(['Bob', 'Cy']);
    expect(await place(cy, honest)).toContain('2nd of 2');
  });

  test.each(['the guest’s', 'the account’s'])(
    'a strike of %s try survives a login',
    async (whose) => {
      const [guest, bob, cy] = [
        site.visitor(),
        await site.account({ name: 'Bob' }),
        await site.account({ name: 'Cy' }),
      ];
      const first = await daily(guest);
      site.time += 1000;
      const [second, honest] = [await daily(bob), await daily(cy, 4)];
      const [owner, game] = whose === 'the guest’s' ? [guest, first] : [bob, second];
      await ada.submit(`${await pageOf(owner)}/strike`, { game: idOf(game) });
      await logIn(guest, bob);
      expect(await board(cy)).toEqual(['Cy']);
      await ada.submit(`${await pageOf(bob)}/restore`, { game: idOf(first) });
      expect(await place(cy, honest)).toContain('2nd of 2');
    },
  );
});

describe('powers', () => {
  test('a suspension ends logins, streams and reset links, and can be lifted', async () => {
    const bob = await site.account({ name: 'Barred' });
    const [page, link] = [await pageOf(bob), new URL(await site.resetLink(bob.email)).pathname];
    const stream = await listen(bob, await gather([bob], 'adagrams'));
    await ada.submit(`${page}/suspend`);
    await stream.ended;
    expect((await bob.get('/settings')).status).toBe(303);
    expect((await bob.get(link)).status).toBe(410);
    expect(await site.resetLink(bob.email)).toBeNull();
    expect((await logIn(bob, bob)).read('form .error')).toContain('suspended');
    expect(await found({ state: 'suspended' })).toEqual(['Barred']);
    await ada.submit(`${page}/unsuspend`);
    expect((await logIn(bob, bob)).status).toBe(303);
  });

  test('a reset link is absolute and shown once, and sending its form again makes no other', async () => {
    const page = await pageOf(await site.account());
    const form = { logged: (await ada.get(page)).$('[name=logged]').val() };
    const link = new URL((await ada.post(`${page}/reset-link`, form)).$('#link').val());
    expect(link.origin).toBe(site.url);
    expect((await ada.post(`${page}/reset-link`, form)).read('.error')).toContain('No new link');
    expect((await ada.get(`${page}/reset-link`)).headers.location).toBe(page);
    expect(JSON.stringify(await site.db.adminAction.findMany())).not.toContain(idOf(link.pathname));
    await site.visitor().submit(link.pathname, { password: 'a new and long one' });
  });

  test('a deletion says what goes, waits to be confirmed, and stays in the log', async () => {
    const bob = await site.account({ name: 'Gone' });
    const [game, page] = [await bob.start(), await pageOf(bob)];
    expect((await ada.post(`${page}/delete`)).read('details[open]')).toContain('their 1 game');
    await ada.submit(`${page}/delete`, { confirm: 'yes' });
    expect([await site.peek(game), (await ada.get(page)).status]).toEqual([null, 404]);
    expect(await logOf('/admin/log')).toContain('Deleted Gone.');
  });

  test('no admin locks themselves out by one slip, and two cannot leave the site with none', async () => {
    const [own, bob, guest] = [await pageOf(ada), await site.account(), site.visitor()];
    const status = async (path, fields) => (await ada.post(path, fields)).status;
    expect(await status(`${own}/demote`, { confirm: 'yes' })).toBe(403);
    await guest.start();
    expect(await status(`${await pageOf(guest)}/promote`)).toBe(403);

    const other = await pageOf(bob);
    await ada.submit(`${other}/promote`);
    for (const form of ['suspend', 'delete', 'reset-link'])
      expect(await status(`${own}/${form}`, { confirm: 'yes' })).toBe(403);
    expect(await status(`${own}/demote`)).toBe(422);

    await Promise.all([ada.post(`${other}/demote`), bob.post(`${own}/demote`)]);
    expect(await site.db.user.count({ where: { role: 'admin' } })).toBe(1);
    await bob.post(`${own}/promote`);
  });
});

describe('reports', () => {
  async function reportFrom(client, path) {
    const page = await client.get((await client.get(path)).$('#report a').attr('href'));
    const [user, among, next] = ['user', 'among', 'next'].map((name) =>
      page.$(`[name=${name}]`).attr('value'),
    );
    return client.get(await client.submit('/report', { user, among, next }));
  }
  const waiting = async () => (await ada.get('/admin')).read('#open-reports');

  test('a name can be reported wherever it is met, once by each, and a rename settles it', async () => {
    const [rude, ann, player] = [
      await site.account({ name: 'Smelly' }),
      await site.account(),
      site.visitor(),
    ];
    const challenge = await rude.submit(`${await daily(rude)}/challenge`);
    await site.crack(player, await player.submit(challenge));
    const lobby = await gather([rude], 'adagrams');
    const { game } = await sitDown([rude, ann, await site.account({ name: 'Smelly' })], 'adagrams');
    const places = [
      [site.visitor(), '/leaderboards'],
      [site.visitor(), challenge],
      [player, challenge],
      [site.visitor(), lobby],
      [ann, game],
    ];
    for (const [client, path] of places)
      expect((await reportFrom(client, path)).read('main')).toMatch(/Thank you.*Reported/);
    expect((await rude.get(lobby)).$('#report')).toHaveLength(0);
    await ann.submit('/report', { user: await site.idOf(rude) });
    expect(await waiting()).toContain('5 reports');
    expect(await found({ state: 'reported' })).toEqual(['Smelly']);

    await ada.submit(`${await pageOf(rude)}/rename`, { name: 'Fragrant' });
    expect(await waiting()).toBe('');
    expect((await ann.get(game)).read('#board')).toContain('Fragrant');
  });

  test('a report follows a guest’s login, and once dismissed is made again only of a new name', async () => {
    const [bob, ann, guest] = [
      await site.account({ name: 'Bob' }),
      await site.account(),
      site.visitor(),
    ];
    const user = await site.idOf(bob);
    await guest.submit('/report', { user });
    await logIn(guest, ann);
    expect(await waiting()).toContain('1 report');
    await ada.submit(`/admin/users/${user}/dismiss`, { reported: 'Bob' });
    await ann.submit('/report', { user });
    expect(await waiting()).toBe('');
    await bob.submit('/settings/name', { name: 'Worse' });
    await ann.submit('/report', { user });
    expect(await waiting()).toContain('1 report');
  });

  test('a player makes at most ten an hour', async () => {
    await store([...'ABCDEFGHIJK'].map((letter) => `Target ${letter}`));
    const [ann, statuses] = [await site.account(), []];
    for (const { id } of await site.db.user.findMany({ where: { name: { startsWith: 'Target' } } }))
      statuses.push((await ann.post('/report', { user: id })).status);
    expect(statuses).toEqual([...Array(10).fill(303), 429]);
  });
});
