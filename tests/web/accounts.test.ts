import { PASSWORD } from '../support/client.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const logIn = (fields, client = site.visitor()) =>
  client.post('/login', { password: PASSWORD, ...fields });

describe('signing up', () => {
  const signUp = (fields) =>
    site
      .visitor()
      .post('/signup', { email: 'new@example.com', name: 'Ann', password: PASSWORD, ...fields });

  test('signs the user in, and logging out ends the session on the server too', async () => {
    const ann = await site.account({ name: 'Ann' });
    expect((await ann.get('/profile')).read('h1')).toBe('Ann');
    const { cookie } = ann;
    await ann.submit('/logout');
    expect((await ann.get('/profile', { Cookie: cookie })).status).toBe(303);
  });

  test('case and outer spaces in an address make no second account', async () => {
    await site.account({ email: 'Ann@Example.com ' });
    const again = await signUp({ email: 'ann@example.com' });
    expect(again.status).toBe(422);
    expect(again.read('#email-error')).toMatch(/already has an account/);
    expect((await logIn({ email: ' ANN@example.COM' })).status).toBe(303);
  });

  test('two at once with one address make one account', async () => {
    const answers = await Promise.all([1, 2, 3].map(() => signUp({ email: 'race@example.com' })));
    expect(answers.map(({ status }) => status).sort()).toEqual([303, 422, 422]);
  });

  test('every fault is shown beside its field, with the text kept but not the password', async () => {
    const page = await signUp({ email: '"><b>nope', name: ' ', password: 'hunter2' });
    expect(page.status).toBe(422);
    expect(
      page
        .$('[aria-invalid]')
        .toArray()
        .map((input) => input.attribs.name),
    ).toEqual(['email', 'name', 'password']);
    expect(page.$('#email').val()).toBe('"><b>nope');
    expect(page.text).not.toContain('hunter2');
  });

  test.each([
    ['seven77', /at least 8/],
    ['🐙🦀🐟🐠', /at least 8/],
    ['x'.repeat(256) + 'y', /at most 256/],
    ['Password1', /too common/],
    ['12345678', /too common/],
    ['aaaaaaaa', /too common/],
    ['ｑｗｅｒｔｙｕｉｏｐ', /too common/],
  ])('the password %s is refused', async (password, reason) => {
    expect((await signUp({ password })).read('#password-error')).toMatch(reason);
  });

  test.each(['пароль из слов', '長い合言葉を使う', '🐙'.repeat(255) + '!', ' spaces count '])(
    'a password of any script works: %#',
    async (password) => {
      const { email } = await site.account({ password });
      expect((await logIn({ email, password })).status).toBe(303);
    },
  );

  test('a name stays text', async () => {
    const client = await site.account({ name: '<script>alert(1)</script>' });
    expect((await client.get('/profile')).read('h1')).toBe('<script>alert(1)</script>');
  });
});

describe('logging in', () => {
  test('no password is cut short', async () => {
    const { email } = await site.account({ password: `${'a'.repeat(72)}X` });
    expect((await logIn({ email, password: `${'a'.repeat(72)}Y` })).status).toBe(422);
    expect((await logIn({ email, password: `${'a'.repeat(72)}X` })).status).toBe(303);
  });

  test('an accent matches however the keyboard composes it', async () => {
    const { email } = await site.account({ password: 'cr\u00e8me fra\u00eeche' });
    expect((await logIn({ email, password: 'cre\u0300me frai\u0302che' })).status).toBe(303);
  });

  test('an unknown address and a wrong password get the same answer', async () => {
    const { email } = await site.account();
    const wrong = await logIn({ email, password: 'not the password' });
    const unknown = await logIn({ email: 'nobody@example.com' });
    expect(wrong.status).toBe(422);
    expect(unknown.status).toBe(422);
    expect(unknown.text).toBe(wrong.text.replace(email, 'nobody@example.com'));
  });

  test('returns to the page that was asked for', async () => {
    const { email } = await site.account();
    const visitor = site.visitor();
    const form = await visitor.get((await visitor.get('/profile?sort=score')).headers.location);
    const answer = await logIn({ email, next: form.$('[name=next]').val() }, visitor);
    expect(answer.headers.location).toBe('/profile?sort=score');
  });

  test.each([
    '//example.com',
    '/a/../\\example.com',
    '/a/..//example.com',
    '/.//example.com',
    '/%2e//example.com',
    '/\\example.com',
    '/\t/example.com',
    'https://example.com',
    'javascript:alert(1)',
    '/x\r\nSet-Cookie: a=b',
  ])('never leaves the site for %j', async (next) => {
    const { email } = await site.account();
    expect((await logIn({ email, next })).headers.location).toBe('/');
  });

  test('renews the session id, in a cookie that outlasts the browser and that scripts cannot read', async () => {
    const { email } = await site.account();
    const guest = site.visitor();
    await guest.start();
    const before = guest.cookie;
    const answer = await logIn({ email }, guest);
    expect(guest.cookie).not.toBe(before);
    expect(answer.headers['set-cookie'][0]).toMatch(/Expires=.*HttpOnly; SameSite=Lax/);
    expect((await guest.get('/profile', { Cookie: before })).status).toBe(303);
  });
});

describe('guests', () => {
  test('viewing pages stores nothing', async () => {
    const stored = () =>
      Promise.all([site.db.user.count(), site.db.session.count(), site.db.puzzle.count()]);
    const before = await stored();
    const visitor = site.visitor();
    for (const path of [
      '/',
      '/play/mastermind',
      '/login',
      '/signup',
      '/profile',
      '/games/x',
      '/daily',
      '/leaderboards',
      '/settings',
    ]) {
      await visitor.get(path);
    }
    expect(visitor.cookie).toBe('');
    expect(await stored()).toEqual(before);
  });

  test('signing up keeps a guest’s games', async () => {
    const guest = site.visitor();
    const game = await guest.start();
    await guest.signUp();
    expect((await guest.get(game)).status).toBe(200);
  });

  test('logging in adds a guest’s games to the account’s', async () => {
    const ann = await site.account();
    const guest = site.visitor();
    const games = [await ann.start(), await site.crack(guest, await guest.start())];
    await logIn({ email: ann.email }, guest);
    const links = (await ann.get('/profile')).$('.history tbody a').toArray();
    expect(links.map((link) => link.attribs.href).sort()).toEqual(games.sort());
  });

  test('logging in to another account moves no games', async () => {
    const [ann, bob] = [await site.account(), await site.account()];
    const game = await ann.start();
    await logIn({ email: bob.email }, ann);
    expect((await bob.get(game)).status).toBe(404);
  });
});
