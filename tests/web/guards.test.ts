import { PASSWORD } from '../support/client.ts';
import { useSite } from '../support/site.ts';

describe('cross-site forms', () => {
  const site = useSite();

  test.each([
    [{ 'Sec-Fetch-Site': 'cross-site' }, 403],
    [{ 'Sec-Fetch-Site': 'same-site' }, 403],
    [{ Origin: 'https://example.com' }, 403],
    [{ Origin: 'null' }, 403],
    [{ Origin: 'http://arcade.lan:81', Host: 'arcade.lan' }, 403],
    [{ Origin: 'http://arcade.lan:81', Host: 'arcade.lan:81' }, 303],
    [{ 'Sec-Fetch-Site': 'same-origin' }, 303],
  ])('a POST with %j answers %i', async (headers, status) => {
    expect((await site.visitor().post('/play/mastermind', {}, headers)).status).toBe(status);
  });

  test('the content security policy allows no inline script, and pages hold none', async () => {
    const page = await site.visitor().get('/');
    expect(page.headers['content-security-policy']).toContain("script-src 'self';");
    expect(page.headers['content-security-policy']).not.toMatch(/unsafe|upgrade-insecure/);
    expect(page.$('script:not([src]), [style]')).toHaveLength(0);
  });
});

describe('throttling', () => {
  const site = useSite({ TRUST_PROXY: '1' });
  const from = (address) => site.visitor({ 'X-Forwarded-For': address });

  test('a class of 40 behind one address can sign up, mistype, log in and play together', async () => {
    const pupils = Array.from({ length: 40 }, async () => {
      const pupil = from('203.0.113.1');
      await pupil.start();
      const { email } = await pupil.signUp();
      await pupil.submit('/logout');
      await pupil.post('/login', { email, password: 'a slip' });
      await pupil.submit('/login', { email, password: PASSWORD });
      return (await pupil.move(await pupil.start(), '0123')).status;
    });
    expect(await Promise.all(pupils)).toEqual(Array(40).fill(303));
  });

  test('ten wrong passwords stop that address, even if sent at once, but not the owner', async () => {
    const { email } = await site.account();
    const guess = (password) => from('203.0.113.2').post('/login', { email, password });
    const answers = await Promise.all(Array.from({ length: 15 }, () => guess('wrong')));
    expect(answers.filter(({ status }) => status === 422)).toHaveLength(10);

    const stopped = await guess(PASSWORD);
    expect(stopped.status).toBe(429);
    expect(Number(stopped.headers['retry-after'])).toBeGreaterThan(0);
    expect(stopped.read('main')).toMatch(/Try again in 15 minutes/);
    expect((await from('203.0.113.3').post('/login', { email, password: PASSWORD })).status).toBe(
      303,
    );
  });
});

describe('with the limits scaled down to two sign-ups', () => {
  const site = useSite({ RATE_LIMIT_SCALE: '0.01', TRUST_PROXY: '1' });

  test.each([
    ['one address, whatever it claims before the proxy', (n) => `198.51.100.${n}, 203.0.113.9`],
    ['one IPv6 network', (n) => `2001:db8:0:1::${n}`],
  ])('the third from %s is refused', async (_, address) => {
    const statuses = [];
    for (const n of [1, 2, 3]) {
      statuses.push(
        (await site.visitor().post('/signup', {}, { 'X-Forwarded-For': address(n) })).status,
      );
    }
    expect(statuses).toEqual([422, 422, 429]);
  });
});
