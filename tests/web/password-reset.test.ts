import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { EventEmitter, once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { turnOnSecondStep } from '../support/authenticator.ts';
import { PASSWORD } from '../support/client.ts';
import { useSite } from '../support/site.ts';

const NEW = 'a brand new one';

describe('by e-mail', () => {
  const inbox = new EventEmitter();
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      done(password === 'p@ss' ? null : new Error('Wrong password'), { user: username }),
    async onData(stream, { envelope }, done) {
      const body = (await text(stream)).replaceAll('=\r\n', '');
      inbox.emit('mail', {
        from: envelope.mailFrom.address,
        to: envelope.rcptTo.map(({ address }) => address),
        body,
      });
      done();
    },
  });
  beforeAll(() => once(smtp.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => new Promise((resolve) => smtp.close(resolve)));
  const site = useSite(() => ({
    BASE_URL: 'http://parlour.example',
    SMTP_URL: `smtp://me:p%40ss@127.0.0.1:${smtp.server.address().port}?from=desk@parlour.example`,
  }));

  test('the e-mail is in the language of the page that asked for it', async () => {
    const arrival = once(inbox, 'mail');
    const { email } = await site.account();
    await site.visitor({ 'Accept-Language': 'de' }).post('/forgot-password', { email });
    const [{ body }] = await arrival;
    expect([/Passwort/.test(body), /To choose/.test(body)]).toEqual([true, false]);
  });

  async function askForLink(email, headers) {
    const arrival = once(inbox, 'mail');
    await site.visitor().post('/forgot-password', { email }, headers);
    const [mail] = await arrival;
    const link = new URL(/http\S+/.exec(mail.body)[0]);
    return { ...mail, origin: link.origin, path: link.pathname };
  }

  test('the link is built from BASE_URL, whatever the Host header says', async () => {
    const { email } = await site.account();
    const mail = await askForLink(email.toUpperCase(), {
      Host: 'evil.example',
      'X-Forwarded-Host': 'evil.example',
    });
    expect(mail).toMatchObject({
      from: 'desk@parlour.example',
      to: [email],
      origin: 'http://parlour.example',
    });
    expect(mail.body).not.toContain('evil');
  });

  test('the link works once, survives a refused password, and ends other logins', async () => {
    const ann = await site.account();
    const { path } = await askForLink(ann.email);
    const browser = site.visitor();
    expect((await browser.get(path)).status).toBe(200);
    expect((await browser.post(path, { password: 'short' })).status).toBe(422);

    const tries = await Promise.all([
      browser.post(path, { password: NEW }),
      site.visitor().post(path, { password: NEW }),
    ]);
    expect(tries.map(({ status }) => status).sort()).toEqual([303, 410]);
    expect((await ann.get('/profile')).status).toBe(303);
    expect((await ann.post('/login', { email: ann.email, password: NEW })).status).toBe(303);
  });

  test.each([
    ['an hour passes', () => (site.time = Date.now() + 3_600_001)],
    ['a newer one is sent', (ann) => askForLink(ann.email)],
    [
      'the address changes',
      (ann) => ann.submit('/settings/email', { email: `x${ann.email}`, current: PASSWORD }),
    ],
    [
      'the password changes',
      (ann) => ann.submit('/settings/password', { password: NEW, current: PASSWORD }),
    ],
  ])('the link stops working when %s', async (_, happen) => {
    const ann = await site.account();
    const { path } = await askForLink(ann.email);
    await happen(ann);
    expect((await site.visitor().post(path, { password: 'yet another one' })).status).toBe(410);
  });

  test('an unknown address gets the same answer', async () => {
    const answer = await site.visitor().post('/forgot-password', { email: 'nobody@example.com' });
    expect([answer.status, answer.headers.location]).toEqual([303, '/forgot-password?sent=1']);
  });
});

describe('with no mail server', () => {
  const site = useSite();

  test('a reset ends a lock-out', async () => {
    const { email } = await site.account();
    const logIn = async (password) =>
      (await site.visitor().post('/login', { email, password })).status;
    for (let tries = 0; tries < 10; tries++) await logIn('a wrong guess');
    expect(await logIn('a wrong guess')).toBe(429);
    const link = new URL(await site.resetLink(email)).pathname;
    await site.visitor().submit(link, { password: 'a brand new one' });
    expect(await logIn('a brand new one')).toBe(303);
  });

  const parlour = (...args) =>
    spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], {
      cwd: tmpdir(),
      env: site.database.settings,
      encoding: 'utf8',
    });

  test('the page says to ask an admin, and the operator’s command prints a working link', async () => {
    const ann = await site.account();
    expect((await ann.get('/forgot-password')).read('main')).toContain('ask an admin');
    const [path] = /\/reset-password\/\w+/.exec(parlour('reset-password', ann.email).stdout);
    await ann.submit(path, { password: NEW });
    expect((await ann.post('/login', { email: ann.email, password: NEW })).status).toBe(303);
  });

  test('the operator can clear a second step, which is logged', async () => {
    const ann = await site.account();
    await turnOnSecondStep(site, ann);
    expect(parlour('clear-second-step', ann.email).stdout).toContain('Cleared');
    const where = { subjectId: await site.idOf(ann) };
    expect(await site.db.adminAction.findMany({ where })).toMatchObject([{ adminName: null }]);
    expect(await site.visitor().submit('/login', { email: ann.email, password: PASSWORD })).toBe(
      '/',
    );
  });

  test('the operator can delete an account, and is told of an unknown one', async () => {
    const ann = await site.account();
    const game = await ann.start();
    expect(parlour('delete-user', ann.email).status).toBe(0);
    expect(await site.peek(game)).toBeNull();
    const log = (await (await site.admin()).get('/admin/log')).read('#log');
    expect(log).toMatch(
      /Deleted Ann\. The command line .* Made a reset link for Ann\. The command line/,
    );
    for (const command of ['delete-user', 'reset-password']) {
      expect(parlour(command, ann.email)).toMatchObject({
        status: 1,
        stderr: `parlour: No account has the address ${ann.email}.\n`,
      });
    }
  });
});
