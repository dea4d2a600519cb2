import { createHash } from 'node:crypto';
import { LimitReached, LIMITS } from '../../src/core/limits.ts';
import { saveSettings } from '../../src/features/admin/site-settings.ts';
import { newCode, readCode, spellsRudeWord } from '../../src/features/cards/codes.ts';
import { guess, MOST_WAITING } from '../../src/features/cards/guesses.ts';
import { addMember, cardAt } from '../support/cards.ts';
import { PASSWORD } from '../support/client.ts';
import { idOf, useSite } from '../support/site.ts';

const WRONG = '7K4M-9XR2-0PHT';
const nameOf = async (client) => (await client.get('/profile')).read('h1');

describe('a code', () => {
  test('has over 50 bits, and no two characters that look alike', () => {
    const codes = Array.from({ length: 2000 }, newCode);
    const places = [...codes[0]].map((_, place) => new Set(codes.map((code) => code[place])));
    expect(places.reduce((bits, { size }) => bits + Math.log2(size), 0)).toBeGreaterThan(54);
    expect(new Set(codes).size).toBe(codes.length);
    expect(codes.join('')).not.toMatch(/[OQDILZSGBUAEY]/);
    expect(codes.filter((code) => /KKK|FCK|455|T1T|666|F4[69]|53X/.test(code))).toEqual([]);
  });

  test('is rude if its digits could be read as the letters of a rude word', () => {
    const rude = ['FVCK', '5H17', 'CVNT', 'P0RN', 'N421', '8008', 'W4NK', '51VT'];
    expect(rude.filter((word) => !spellsRudeWord(`HM${word}MHMHMH`))).toEqual([]);
    expect(spellsRudeWord('HMHMHMHMHMHM')).toBe(false);
  });

  test.each([
    'k01c 258v 6htx',
    ' “KOIC–258V—6HTX”.\r\n',
    'kolc−zsbu‑ghtx',
    'Ｋ０１Ｃー２５８Ｖ　６ＨＴＸ',
    'K٠١C-२५८V-۶HTX',
    'к01с-258V-6нтх',
    '\u200eK01C\u00ad258V\u200b6HTX',
    'https://example.com/parlour/join#K01C-258V-6HTX',
    'Your card: <example.com/join#k01c-258v-6htx>. Have fun',
    'https://filter.example/?url=https%3A%2F%2Fexample.com%2Fjoin%23K01C-258V-6HTX&id=7',
  ])('is read from %j', (typed) => expect(readCode(typed).value).toBe('K01C258V6HTX'));

  test.each([
    [' - ', 'Type the code'],
    ['K01C-258V-6HT', 'A code has {length}'],
    ['K01C-258V-6HTA', 'No code has'],
    ['https://example.com/join', 'no code in it'],
  ])('%j is refused with its reason', (typed, reason) => {
    expect(readCode(typed).reason.english).toContain(reason);
  });
});

describe('a login card', () => {
  const site = useSite({ TRUST_PROXY: '1' });
  let ada;
  beforeAll(async () => (ada = await site.admin()));

  async function joined(code, client = site.visitor()) {
    await client.submit('/join', { code });
    return client;
  }

  test('lets its member in while the site is closed to everyone else', async () => {
    await saveSettings(site.core, null, { signUp: 'closed', guests: 'off', name: 'The Den' });
    const { answer, code } = await addMember(ada, '<i>Gran</i>');
    for (const text of ['The Den', '<i>Gran</i>', `${site.url}/join`, code])
      expect(answer.read('[data-code]')).toContain(text);

    const gran = site.visitor();
    const door = (await gran.get('/login?next=/daily')).$('a[href^="/join"]').attr('href');
    const next = (await gran.get(door)).$('[name=next]').val();
    expect(await gran.submit('/join', { code: code.toLowerCase(), next })).toBe('/daily');
    expect(await nameOf(gran)).toBe('<i>Gran</i>');
    await saveSettings(site.core, null, { signUp: 'open', guests: 'on' });
  });

  test('is in neither the database nor the log, and a GET with it logs nobody in', async () => {
    const { code } = await addMember(ada);
    expect((await site.visitor().get(`/join?code=${code}`)).headers['set-cookie']).toBeUndefined();
    await joined(code);
    const { loginCard, handshake, adminAction } = site.db;
    const rows = await Promise.all([loginCard, handshake, adminAction].map((t) => t.findMany()));
    const kept = JSON.stringify([rows, site.logs]);
    const plain = code.replaceAll('-', '');
    const quickHash = createHash('sha256').update(plain).digest('base64url');
    for (const form of [code, plain, Buffer.from(plain).toString('hex'), quickHash])
      expect(kept).not.toContain(form);
    expect(rows[0][0].codeHash).toMatch(/^\$2b\$/);
  });

  test('is shown only to the login that made it, and only for 30 minutes', async () => {
    const { sheet, code } = await addMember(ada);
    expect((await cardAt(ada, sheet)).code).toBe(code);
    const elsewhere = await site.loggedInAs(await site.idOf(ada));
    expect((await elsewhere.get(sheet)).status).toBe(410);
    site.time = Date.now() + 31 * 60_000;
    expect((await ada.get(sheet)).status).toBe(410);
  });

  test('is made once by a double tap, and again by a fresh form', async () => {
    async function tapTwice(page, action, fields) {
      const ticket = (await ada.get(page)).$(`[action="${action}"] [name=ticket]`).val();
      const tap = () => ada.submit(action, { ...fields, ticket });
      const [first, second] = await Promise.all([tap(), tap()]);
      expect(second).toBe(first);
      return cardAt(ada, first);
    }
    const { page, code } = await tapTwice('/admin/users', '/admin/members', { name: 'Twin' });
    expect(await site.db.user.count({ where: { name: 'Twin' } })).toBe(1);
    expect((await tapTwice(page, `${page}/card`)).code).not.toBe(code);
    expect(await site.db.adminAction.count({ where: { subjectId: idOf(page) } })).toBe(2);
    await tapTwice('/admin/users', '/admin/members', { name: 'Twin' });
    expect(await site.db.user.count({ where: { name: 'Twin' } })).toBe(2);
  });

  test('warns of an address that only this computer can reach', async () => {
    const { sheet } = await addMember(ada);
    const warned = [];
    const local = ['localhost:3000', '127.0.0.2', '[::1]:80', '0.0.0.0', 'den.localhost'];
    for (const Host of [...local, '192.168.1.5:3000', 'localhost.example.com', 'pi.local'])
      if ((await ada.get(sheet, { Host })).$('#loopback').length) warned.push(Host);
    expect(warned).toEqual(local);
  });

  test('ends when a new one is made, with its logins, and the games stay', async () => {
    const old = await addMember(ada);
    const gran = await joined(old.code);
    const game = await gran.start();
    const fresh = await cardAt(ada, await ada.submit(`${old.page}/card`));
    expect((await gran.get(game)).status).toBe(404);
    expect((await gran.post('/join', { code: old.code })).status).toBe(422);
    expect((await ada.get(old.sheet)).status).toBe(410);
    expect((await (await joined(fresh.code)).get(game)).status).toBe(200);
  });

  test('that is replaced just after it was checked logs nobody in', async () => {
    const { code, page } = await addMember(ada);
    const { logins } = site.core;
    const complete = logins.completeLogin.bind(logins);
    vi.spyOn(logins, 'completeLogin').mockImplementationOnce(async (...given) => {
      await ada.submit(`${page}/card`);
      return complete(...given);
    });
    expect((await site.visitor().post('/join', { code })).status).toBe(403);
    expect(await site.db.session.count({ where: { userId: idOf(page) } })).toBe(0);
  });

  test('is refused while its member is suspended, and goes when they are deleted', async () => {
    const { code, page } = await addMember(ada);
    const id = idOf(page);
    await site.db.user.update({ where: { id }, data: { suspendedAt: new Date() } });
    const refused = await site.visitor().post('/join', { code });
    expect([refused.status, refused.read('#code-error')]).toEqual([
      403,
      expect.stringMatching(/suspen/),
    ]);
    await site.core.removal.remove(id);
    expect(await site.db.loginCard.count({ where: { userId: id } })).toBe(0);
  });

  test('at a shared computer, takes no guest’s games and gives up none of its own', async () => {
    const [mo, jo] = [await addMember(ada, 'Mo'), await addMember(ada, 'Jo')];
    const computer = site.visitor();
    const strangers = await computer.start();
    expect((await computer.get('/join')).read('main')).toContain('guest’s games behind');
    await joined(mo.code, computer);
    expect((await computer.get(strangers)).status).toBe(404);
    const mos = await computer.start();

    for (const comeNext of [
      () => joined(jo.code, computer),
      () => computer.submit('/login', { email: ada.email, password: PASSWORD }),
      () => computer.signUp(),
    ]) {
      expect((await computer.get('/join')).read('.notice')).toContain('Mo is logged in here');
      await comeNext();
      expect((await computer.get(mos)).status).toBe(404);
      await joined(mo.code, computer);
      expect([await nameOf(computer), (await computer.get(mos)).status]).toEqual(['Mo', 200]);
    }
  });

  test('gives a profile and settings with no talk of guests or passwords, and a way out', async () => {
    const gran = await joined((await addMember(ada)).code);
    for (const path of ['/profile', '/settings']) {
      const page = await gran.get(path);
      expect(page.read('body')).not.toMatch(/guest|password|sign up|e-mail/i);
      expect(page.$('form[action="/logout"]')).toHaveLength(1);
    }
  });

  test('slows an address’s guesses, and neither counts nor refuses right codes and plain slips', async () => {
    const { code } = await addMember(ada);
    const from = (address) => (typed) =>
      site.visitor({ 'X-Forwarded-For': address }).post('/join', { code: typed });
    const school = from('192.0.2.1');
    for (let used = 0; used < LIMITS.wrongCardsByAddress.points - 3; used++)
      await site.core.limits.spend('wrongCardsByAddress', '192.0.2.1');
    const atOnce = async (count, typed) =>
      (await Promise.all(Array(count).fill(typed).map(school))).map(({ status }) => status).sort();
    expect((await school(code.slice(1))).$('#code').val()).toBe(code.slice(1));
    expect(await atOnce(4, code.slice(1))).toEqual([422, 422, 422, 422]);
    expect(await atOnce(20, code)).toEqual(Array(20).fill(303));
    expect(await atOnce(5, WRONG)).toEqual([422, 422, 422, 429, 429]);
    expect(await atOnce(20, code)).toEqual(Array(20).fill(303));
    expect((await school(WRONG)).$('#code').val()).toBe(WRONG);
    const invitation = site.visitor({ 'X-Forwarded-For': '192.0.2.1' }).get(`/join/club/${WRONG}`);
    expect((await invitation).status).toBe(429);
    expect((await from('192.0.2.2')(WRONG)).status).toBe(422);
  });

  test('past the limit, is looked up in its turn, in a queue of bounded length', async () => {
    const address = '192.0.2.3';
    await site.core.limits.spend('wrongCardsByAddress', address, LIMITS.wrongCardsByAddress.points);
    let open;
    const held = new Promise((resolve) => (open = resolve));
    const find = vi.fn(() => held);
    const tries = Array.from({ length: MOST_WAITING + 1 }, () => guess(site.core, address, find));
    await expect(tries.pop()).rejects.toThrow(LimitReached);
    expect(find).toHaveBeenCalledTimes(1);
    open('a card');
    expect(await Promise.all(tries)).toEqual(Array(MOST_WAITING).fill({ found: 'a card' }));
  });

  test('has “Next player” on every page, which logs out a member and never a guest', async () => {
    const [gran, guest] = [await joined((await addMember(ada)).code), site.visitor()];
    const [hers, theirs] = [await gran.start(), await guest.start()];
    expect((await gran.get(hers)).read('nav form[action="/next-player"]')).toBe('Next player');
    const { cookie } = gran;
    for (const client of [gran, guest])
      expect(await client.submit('/next-player')).toMatch(/^\/join/);
    expect((await gran.get(hers, { Cookie: cookie })).status).toBe(404);
    expect((await guest.get(theirs)).status).toBe(200);
  });

  // Last, since a year's sweep ends the admin's login.
  test('outlasts a year away', async () => {
    const { code } = await addMember(ada);
    const game = await (await joined(code)).start();
    site.time = Date.now() + 365 * 86_400_000;
    await site.sweep();
    expect((await (await joined(code)).get(game)).status).toBe(200);
  });
});
