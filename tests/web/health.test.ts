import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SMTPServer } from 'smtp-server';
import { createLog } from '../../src/core/log.ts';
import { postgresUrl } from '../support/database.ts';
import { Site } from '../support/site.ts';

const HOUR = 3_600_000;
const onSqlite = postgresUrl ? test.skip : test;
const onPostgres = postgresUrl ? test : test.skip;

async function open(settings) {
  const site = await new Site().open(settings);
  onTestFinished(() => site.close());
  const ada = await site.admin();
  return { site, ada, look: (headers) => ada.get('/admin/health', headers) };
}

function fact(page, label) {
  return page.readAll('.health-facts dd')[page.readAll('.health-facts dt').indexOf(label)];
}

/** All but the one that every new site on SQLite has. */
const warningsOn = (page) => page.readAll('.warning').filter((text) => !/backup/.test(text));

test('today’s players are those who began, moved in or ended a game since the admin’s midnight', async () => {
  const { site, look } = await open();
  // Midnight in Tokyo, ten days on.
  const today = new Date().setUTCHours(15, 0, 0, 0) + 240 * HOUR;
  const [mover, resigner, looker, returner] = await Promise.all(
    [1, 2, 3, 4].map(() => site.account()),
  );
  site.time = today - HOUR;
  const games = [await mover.start(), await resigner.start(), await looker.start()];
  site.time = today + HOUR;
  await mover.move(games[0], '0000');
  await resigner.submit(`${games[1]}/resign`);
  await looker.get(games[2]);
  await site.visitor().start();
  const { id } = await site.db.user.findUnique({ where: { email: returner.email } });
  const back = await site.loggedInAs(id);
  await back.start();
  await back.start();
  expect(fact(await look({ 'Time-Zone': 'Asia/Tokyo' }), 'Players today')).toMatch(/^4 /);
});

onSqlite('the page shows the last backup, and warns while none is recent', async () => {
  const { site, look } = await open();
  expect((await look()).read('.warning')).toContain('No backup');
  const folder = fs.mkdtempSync(join(tmpdir(), 'parlour-health-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const backUp = (file) =>
    spawnSync(process.execPath, ['dist/cli.js', 'backup', file], { env: site.database.settings });

  expect(backUp(join(folder, 'good.db')).status).toBe(0);
  expect(backUp(join(folder, 'no', 'bad.db')).status).toBe(1);
  const page = await look();
  expect(fact(page, 'Last backup')).toContain(join(folder, 'good.db'));
  expect(fact(page, 'Database')).toMatch(/^[\d.]+ [kM]B SQLite at /);
  expect(page.read('#verdict h2')).toBe('All is well');
  site.time = Date.now() + 9 * 24 * HOUR;
  expect((await look()).read('.warning')).toContain('9 days old');
});

onSqlite('a disk that will not last, or is nearly full, is warned of', async () => {
  const { site, look } = await open();
  vi.stubEnv('DYNO', 'web.1');
  onTestFinished(() => vi.unstubAllEnvs());
  // A sparse log makes the database larger than the free space, and takes none.
  const { file } = site.core.config.database;
  const { bavail, bsize } = fs.statfsSync(file);
  site.core.config.database.file = `${file}.large`;
  fs.writeFileSync(`${file}.large`, '');
  fs.truncateSync(`${file}.large`, bavail * bsize * 2);
  expect(warningsOn(await look())).toEqual([
    expect.stringContaining('will be lost'),
    expect.stringContaining('nearly full'),
  ]);
});

onPostgres('with PostgreSQL it gives a size, and claims no backup or disk', async () => {
  const page = await (await open()).look();
  expect(fact(page, 'Database')).toMatch(/^[\d.]+ [MG]B PostgreSQL at /);
  expect(fact(page, 'Last backup')).toContain('Parlour makes none');
  expect(page.read('#verdict h2')).toBe('All is well');
});

test('a figure that cannot be had leaves the rest of the page', async () => {
  const { site, look } = await open();
  await site.db.$executeRawUnsafe('ALTER TABLE "Seat" RENAME TO "Gone"');
  const page = await look();
  expect(fact(page, 'Players today')).toContain('Could not be found');
  expect(fact(page, 'Database')).toMatch(/^\d/);
  expect(page.read('#failures')).toContain('Could not find today’s players');
});

test('a failure is listed with its request’s id, and without what it quoted', async () => {
  const { site, ada, look } = await open();
  vi.spyOn(site.core.play, 'start').mockRejectedValue(new Error(`Can't deal 'hunter2'`));
  await ada.post('/play/mastermind');
  const { headers } = await ada.post('/play/mastermind');
  const page = await look();
  expect(page.readAll('.failures li')).toEqual([
    expect.stringMatching(
      `A request failed Error: Can’t deal .* 2 times.*${headers['x-request-id']}`,
    ),
  ]);
  expect(page.text).not.toContain('hunter2');
});

test('the last 20 failures are kept, even by a silent log', () => {
  const printed = [];
  const log = createLog('silent', { write: (line) => printed.push(line) });
  for (let n = 1; n <= 25; n++) log.error(`Fault ${n}`);
  const kept = log.failures.latest.map(({ what }) => what);
  expect([kept.length, kept[0], kept.at(-1), printed]).toEqual([20, 'Fault 25', 'Fault 6', []]);
});

describe('warnings', () => {
  const via = (list) => ({ 'X-Forwarded-For': list });
  const matching = (text) => (text ? [expect.stringContaining(text)] : []);

  test.each([
    [
      '0',
      [
        [{}, null],
        [via('::1'), null],
        [via('203.0.113.7'), 'TRUST_PROXY=1.'],
        [via('203.0.113.7, 198.51.100.1'), 'TRUST_PROXY=2.'],
        [{ 'X-Real-IP': '203.0.113.7' }, 'TRUST_PROXY=X-Real-IP.'],
        [{ 'X-Forwarded-Proto': 'http' }, 'does not say who'],
      ],
    ],
    [
      '1',
      [
        [{}, null],
        [via('2001:db8::7'), null],
        [via('192.168.1.5, 203.0.113.7'), null],
        [via('203.0.113.7, 10.0.0.2'), 'TRUST_PROXY=2.'],
        [via('203.0.113.7:4711'), 'with no port'],
      ],
    ],
    [
      '2',
      [
        [via('203.0.113.7, 10.0.0.2'), null],
        [via('203.0.113.7'), 'TRUST_PROXY=1.'],
      ],
    ],
    [
      'Fly-Client-IP',
      [
        [{ ...via('203.0.113.7, 198.51.100.1'), 'Fly-Client-IP': '203.0.113.7' }, null],
        [via('203.0.113.7'), 'TRUST_PROXY=1.'],
      ],
    ],
  ])('TRUST_PROXY=%s is judged by the admin’s own request', async (TRUST_PROXY, cases) => {
    const { look } = await open({ TRUST_PROXY });
    for (const [headers, advice] of cases)
      expect([headers, warningsOn(await look(headers))]).toEqual([headers, matching(advice)]);
  });

  test.each([
    ['a proxy that is ignored', '0', (n) => via(`203.0.113.${n}`), 'TRUST_PROXY=1.'],
    ['a proxy that names nobody', '1', () => ({}), 'does not say who'],
    ['a family behind one router', '1', () => via('203.0.113.7'), null],
    ['a family at one computer', '0', () => ({}), null],
    ['one forger', '0', (n) => (n === 1 ? via('203.0.113.7') : {}), null],
  ])('players’ requests show what is wrong with %s', async (_, TRUST_PROXY, headersOf, advice) => {
    const { site, look } = await open({ TRUST_PROXY });
    for (const n of [1, 2, 3]) {
      const guest = site.visitor(headersOf(n));
      await guest.get(await guest.start());
    }
    expect(warningsOn(await look())).toEqual(matching(advice));
  });

  test('BASE_URL is asked for away from loopback, and must be the address in use', async () => {
    const unset = await open();
    expect(warningsOn(await unset.look({ Host: 'pi.example:3000' }))).toEqual(
      matching('BASE_URL=http://pi.example:3000.'),
    );
    const { look } = await open({ BASE_URL: 'https://a.example/games', TRUST_PROXY: '1' });
    const from = (Referer) => ({ Referer, 'Sec-Fetch-Site': 'same-origin' });
    for (const [headers, advice] of [
      [{ Host: 'a.example' }, null],
      // The proxy has replaced Host.
      [{}, null],
      [from('https://a.example/games/admin'), null],
      [from('https://b.example/games/admin'), 'BASE_URL=https://b.example/games.'],
      [{ Host: 'a.example', 'X-Forwarded-Proto': 'http' }, 'BASE_URL=http://a.example/games.'],
    ])
      expect(warningsOn(await look({ ...via('203.0.113.7'), ...headers }))).toEqual(
        matching(advice),
      );
  });

  test('the settings’ own warnings stay, and one of held streams lasts a day', async () => {
    const { site, ada, look } = await open({ METRICS_TOKEN: 'short' });
    await ada.get('/', { 'Event-Stream': 'silent' });
    expect(warningsOn(await look())).toEqual([...matching('buffer'), ...matching('METRICS_TOKEN')]);
    site.time = Date.now() + 25 * HOUR;
    expect(warningsOn(await look())).toEqual(matching('METRICS_TOKEN'));
  });
});

describe('a test e-mail', () => {
  async function openWithMail(password) {
    // smtp-server warns of its built-in certificate.
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const received = [];
    const smtp = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      onAuth: (login, _, done) =>
        login.password === 'right'
          ? done(null, { user: 'me' })
          : done(new Error(`<b>No</b> login with ${login.password}`)),
      onData(stream, { envelope }, done) {
        received.push(envelope.rcptTo[0].address);
        stream.on('end', done).resume();
      },
    });
    await once(smtp.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => new Promise((resolve) => smtp.close(resolve)));
    const SMTP_URL = `smtp://me:${password}@127.0.0.1:${smtp.server.address().port}`;
    const settings = { SMTP_URL, BASE_URL: 'http://parlour.example', RATE_LIMIT_SCALE: '0.2' };
    return { received, ...(await open(settings)) };
  }

  test('goes to the admin or a typed address, and is logged and limited', async () => {
    const { site, ada, received } = await openWithMail('right');
    const answers = [];
    for (const email of ['nobody', '', 'bo@example.com', 'cy@example.com'])
      answers.push((await ada.post('/admin/health/mail', { email })).status);
    expect(answers).toEqual([422, 303, 303, 429]);
    expect(received).toEqual([ada.email, 'bo@example.com']);
    expect(await site.db.adminAction.count({ where: { what: { contains: 'test e-mail' } } })).toBe(
      2,
    );
  });

  test('that fails shows the server’s reason, and not the password', async () => {
    const { site, ada } = await openWithMail('hunter%402');
    const page = await ada.post('/admin/health/mail', { email: 'bo@example.com' });
    expect([page.status, page.$('#email').val()]).toEqual([422, 'bo@example.com']);
    expect(page.read('.error')).toContain('535 <b>No</b> login with …');
    expect(page.text + JSON.stringify(site.logs)).not.toContain('hunter');
  });
});
