import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { readConfig } from '../../src/config.ts';
import { sendMail } from '../../src/core/mail.ts';

/** Loopback on Linux, but not one of the names by which Parlour knows its own machine. */
const ELSEWHERE = '127.0.0.2';
const onLinux = process.platform === 'linux' ? test : test.skip;

// smtp-server warns of its built-in certificate.
beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));

/** Sends one mail to a new server, and returns what that saw. */
async function send(host, login, query, disabledCommands = ['STARTTLS']) {
  const seen = {};
  const smtp = new SMTPServer({
    disabledCommands,
    allowInsecureAuth: true,
    authOptional: true,
    disableReverseLookup: true,
    onAuth({ username, password }, { secure }, done) {
      Object.assign(seen, { password, secure });
      done(null, { user: username });
    },
    async onData(stream, { envelope }, done) {
      seen.from = envelope.mailFrom.address;
      seen.header = /^From: (.*)/m.exec(await text(stream))[1];
      done();
    },
  });
  await once(smtp.listen(0, host), 'listening');
  try {
    const SMTP_URL = `smtp://${login}${host}:${smtp.server.address().port}${query}`;
    const config = readConfig({ BASE_URL: 'http://parlour.example', SMTP_URL });
    await sendMail(config, 'ann@example.com', 'Hello', ['Hello']);
  } catch (error) {
    seen.error = error.message;
  }
  await new Promise((resolve) => smtp.close(resolve));
  return seen;
}

onLinux('a password is not sent to a server that offers no STARTTLS', async () => {
  expect(await send(ELSEWHERE, 'me:secret@', '')).toEqual({
    error: expect.stringContaining('STARTTLS'),
  });
});

onLinux('a password goes after STARTTLS, with its escapes undone', async () => {
  const seen = await send(ELSEWHERE, 'me:a%2Fb%23c@', '?tls.rejectUnauthorized=false', []);
  expect(seen).toMatchObject({ password: 'a/b#c', secure: true, from: 'parlour@parlour.example' });
});

onLinux.each([
  ['there is no password', ELSEWHERE, '', ''],
  ['the server is on this machine', '127.0.0.1', 'me:secret@', ''],
  ['the URL says so', ELSEWHERE, 'me:secret@', '?requireTLS=false'],
])('mail goes without TLS if %s', async (_, host, login, query) => {
  expect((await send(host, login, query)).from).toBe('parlour@parlour.example');
});

test.each([
  ['desk+games@example.com', 'Parlour'],
  ['desk%2Bgames%40example.com', 'Parlour'],
  ['Our Arcade <desk+games@example.com>', 'Our Arcade'],
  ['Our+Arcade+%3Cdesk%2Bgames%40example.com%3E', 'Our Arcade'],
  ['"Games, Inc" <desk+games@example.com>', '"Games, Inc"'],
])('?from=%s is the sender', async (from, name) => {
  expect(await send('127.0.0.1', '', `?from=${from}`)).toEqual({
    from: 'desk+games@example.com',
    header: `${name} <desk+games@example.com>`,
  });
});
