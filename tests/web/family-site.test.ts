import { addMember } from '../support/cards.ts';
import { useSite } from '../support/site.ts';
import { gather } from '../support/tables.ts';

const site = useSite({ RATE_LIMIT_SCALE: '10' });
let ada;
beforeAll(async () => (ada = await site.admin()));
afterEach(() => ada.submit('/admin/access', { signup: 'open', guests: 'on' }));

const formOn = ({ $ }, action) =>
  Object.fromEntries(
    $(`form[action="${action}"]`)
      .serializeArray()
      .map(({ name, value }) => [name, value]),
  );

test('an old tab saves only what was changed in it, even after a refusal', async () => {
  const tab = await ada.get('/admin');
  const [access, about] = [formOn(tab, '/admin/access'), formOn(tab, '/admin/about')];
  await ada.submit('/admin/access', { ...access, guests: 'off' });
  await ada.submit('/admin/access', { ...access, signup: 'closed' });
  await ada.submit('/admin/about', { ...about, privacy: 'One.\r\nTwo.' });
  const refused = await ada.post('/admin/about', { ...about, name: '' });
  await ada.submit('/admin/about', { ...formOn(refused, '/admin/about'), name: 'The Den' });
  expect(await site.core.site.read()).toMatchObject({
    guests: 'off',
    signUp: 'closed',
    name: 'The Den',
    privacy: 'One.\nTwo.',
  });
});

test('a reset link says whose it is, and who would be logged out', async () => {
  const [bob, cy] = [await site.account({ name: 'Bob' }), await site.account({ name: 'Cy' })];
  const link = new URL(await site.resetLink(bob.email)).pathname;
  const page = await cy.get(link);
  expect(page.read('.lede')).toBe(`This is for Bob, who logs in as ${bob.email}.`);
  expect(page.read('.notice')).toMatch(/^Cy is logged in here/);
  expect((await bob.get(link)).read('.notice')).toBe('');
});

test.each([
  ['on', 404],
  ['off', 403],
])(
  'with guests %s, a move after a login has ended says so, and leads back',
  async (guests, status) => {
    const [{ code, page }, gran] = [await addMember(ada), site.visitor()];
    await ada.submit('/admin/access', { signup: 'open', guests });
    await gran.submit('/join', { code });
    const game = await gran.start();
    await ada.submit(`${page}/card`);
    const answer = await gran.post(
      `${game}/moves`,
      { move: '1234', turn: 0 },
      { Referer: site.url + game },
    );
    expect([answer.status, answer.read('h1')]).toEqual([status, 'Your login has ended']);
    const ways = answer
      .$('main a.button')
      .toArray()
      .map(({ attribs }) => decodeURIComponent(attribs.href));
    expect(ways).toEqual([`/login?next=${game}`, `/join?next=${game}`]);
    expect((await gran.get('/login')).read('.notice')).toContain('has ended');
    expect((await site.visitor().post(`${game}/moves`)).text).not.toContain('has ended');
  },
);

test('a link warns of a loopback address, and of no other', async () => {
  const made = await ada.submit('/admin/invitations', { uses: 1, days: 1 });
  expect((await ada.get(made)).read('#fresh .loopback')).toContain('BASE_URL');
  const elsewhere = await ada.get(made, { Host: 'games.example' });
  expect([elsewhere.$('#fresh .copy').length, elsewhere.$('.loopback').length]).toEqual([1, 0]);
});

test('an invitation opened where someone is logged in offers to log them out', async () => {
  await ada.submit('/admin/invitations', { uses: 1, days: 1 });
  const bob = await site.account({ name: 'Bob' });
  await ada.submit('/admin/access', { signup: 'invite', guests: 'off' });
  const link = `/signup?invitation=${(await site.db.invitation.findFirst()).token}`;
  const page = await bob.get(link);
  expect(page.read('main')).toContain('Bob is logged in here');
  expect((await bob.get(`${link}x`)).read('main button')).toBe('');
  expect(await bob.submit('/logout', formOn(page, '/logout'))).toBe(link);
  expect((await bob.get(link)).read('.lede')).toContain(
    `invited to join ${site.core.site.settings.name}.`,
  );
});

test('a member has never logged in until their card is used', async () => {
  const { code, page } = await addMember(ada, 'Newt');
  const never = async () =>
    [await ada.get(page), await ada.get('/admin/users?q=newt')].map(({ text }) =>
      text.includes('Never logged in'),
    );
  expect(await never()).toEqual([true, true]);
  await site.visitor().submit('/join', { code });
  expect(await never()).toEqual([false, false]);
});

test('a suspension takes someone out of a lobby, and hiding does not', async () => {
  const [bob, cy] = [await site.account({ name: 'Bob' }), await site.account({ name: 'Cy' })];
  const [table, page] = [
    await gather([bob, cy], 'adagrams'),
    `/admin/users/${await site.idOf(bob)}`,
  ];
  await ada.submit(`${page}/hide`);
  expect((await cy.get(table)).readAll('.members bdi')).toEqual(['Bob', 'Cy']);
  await ada.submit(`${page}/suspend`);
  expect((await cy.get(table)).readAll('.members bdi')).toEqual(['Cy']);
});

test('an admin’s own page does not speak of them as someone else', async () => {
  const page = await ada.get(`/admin/users/${await site.idOf(ada)}`);
  expect(page.read('main')).not.toMatch(/\b(they|them|their)\b/i);
});
