import { LIMITS } from '../../src/core/limits.ts';
import { clubWith, withCard } from '../support/clubs.ts';
import { gameIn, joinRoom, openRoom, party, playerRows, wait } from '../support/rooms.ts';
import { idOf, useSite } from '../support/site.ts';
import { listen } from '../support/tables.ts';

describe('joining a room', () => {
  const site = useSite({ TRUST_PROXY: '1' });
  const users = () => site.db.user.count();
  const from = (address) => site.visitor({ 'X-Forwarded-For': address });

  test('takes one request, however the code is typed, and leads to a game once the host starts', async () => {
    const { host, room, code } = await party(site, ['Ann']);
    expect(code).toMatch(/^[^AEIOUY]{6}$/);
    const bob = site.visitor();
    const typed = ` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase().replaceAll('0', 'o');
    expect(await bob.submit('/join', { code: typed, name: '<b>Bob' })).toBe(room);
    const page = await bob.get(room);
    expect([page.read('h1'), page.read('#own-name')]).toEqual(['You’re in!', '<b>Bob']);
    await host.submit(`${room}/start`, { kind: 'hangman' });
    expect(await gameIn(room, bob)).toMatch(/^\/games\//);
  });

  test('asks a newcomer for a name, and makes no guest until it has a fit one', async () => {
    const { room, code } = await openRoom(site);
    const [visitor, before] = [site.visitor(), await users()];
    expect(await visitor.submit('/join', { code })).toBe(room);
    expect((await visitor.get(room)).$('#join #name')).toHaveLength(1);
    for (const name of [' ', 'Guest', 'x'.repeat(41)]) {
      const refused = await visitor.post(`${room}/join`, { name });
      expect([refused.status, refused.$('#name[aria-invalid]').val()]).toEqual([422, name]);
    }
    expect(await users()).toBe(before);
    expect(await visitor.submit(`${room}/join`, { name: 'Cy' })).toBe(room);
  });

  test('keeps an account’s own name, and a second tap takes no second place', async () => {
    const { room, code } = await openRoom(site);
    const dee = await joinRoom(site, code, 'Other', await site.account({ name: 'Dee' }));
    await dee.submit(`${room}/join`);
    expect((await dee.get(room)).read('#own-name')).toBe('Dee');
    expect(await playerRows(site, room)).toHaveLength(1);
  });

  test('numbers a namesake, but not a second go after a lost answer', async () => {
    const { room, code } = await openRoom(site);
    await site.visitor().submit('/join', { code, name: 'Sam' });
    site.time = new Date(site.core.now().getTime() + 10_000);
    // These two arrive together, before either's browser has come back.
    const sams = [site.visitor(), site.visitor()];
    for (const sam of sams) await sam.submit('/join', { code, name: 'Sam' });
    const pages = await Promise.all(sams.map((sam) => sam.get(room)));
    expect(pages.map((page) => page.read('#own-name'))).toEqual(['Sam', 'Sam 2']);
    expect(await playerRows(site, room)).toHaveLength(2);
  });

  test('makes and renames nobody whom a locked room refuses, and lets its own players back', async () => {
    const { host, room, code, players } = await party(site);
    const [outsider] = (await party(site, ['Eve'])).players;
    await host.submit(`${room}/lock`);
    const before = await users();
    for (const client of [site.visitor(), outsider]) {
      const refused = await client.post('/join', { code, name: 'Zed' });
      expect([refused.status, refused.read('.error')]).toEqual([
        422,
        expect.stringMatching(/locked/),
      ]);
    }
    expect([await users(), await site.db.user.count({ where: { name: 'Zed' } })]).toEqual([
      before,
      0,
    ]);
    expect(await players[0].submit('/join', { code })).toBe(room);
  });

  test('lets in 100 phones from one address at once, and makes no guest of the rest', async () => {
    const { room, code } = await openRoom(site);
    const before = await users();
    const answers = await Promise.all(
      Array.from({ length: 103 }, (_, index) =>
        from('192.0.2.1').post('/join', { code, name: `Friend ${index}` }),
      ),
    );
    expect(answers.filter(({ status }) => status === 303)).toHaveLength(100);
    for (const refused of answers.filter(({ status }) => status !== 303))
      expect(refused.text).toContain('This room is full.');
    expect([(await playerRows(site, room)).length, (await users()) - before]).toEqual([100, 100]);
  });

  test('slows wrong codes, and still takes a right one from the same address', async () => {
    const { room, code } = await openRoom(site);
    const prankster = from('192.0.2.2');
    const wrong = { code: 'FKFKFK', name: 'Pat' };
    await site.core.limits.spend(
      'wrongRoomCodesByAddress',
      '192.0.2.2',
      LIMITS.wrongRoomCodesByAddress.points - 1,
    );
    const first = await prankster.post('/join', wrong);
    expect([first.status, first.$('#name').val()]).toEqual([422, 'Pat']);
    expect((await prankster.post('/join', wrong)).status).toBe(429);
    expect(await from('192.0.2.2').submit('/join', { code, name: 'Ann' })).toBe(room);
  });

  test('a code goes with its room, and after a day in a room that stays open', async () => {
    const tryCode = async (code) =>
      (await site.visitor().post('/join', { code, name: 'Ann' })).status;
    const [kept, left] = [await openRoom(site), await openRoom(site)];
    for (let step = 0; step < 15; step++) {
      wait(site, 95 * 60);
      await kept.host.get(kept.room);
    }
    expect([await tryCode(kept.code), await tryCode(left.code)]).toEqual([303, 422]);
    wait(site, 16 * 60);
    expect(await tryCode(kept.code)).toBe(422);
    const code = (await kept.host.get(kept.room)).$('[data-code]').attr('data-code');
    expect(await tryCode(code)).toBe(303);
  });

  test('a club’s member joins its room with one tap, and a stranger is shown the way to log in', async () => {
    const leader = await site.account();
    const { path, members } = await clubWith(site, leader, ['Mia']);
    const { room, code } = await openRoom(site, leader, { club: idOf(path) });
    const mia = await withCard(site, members[0]);
    await mia.submit(`${room}/join`);
    expect((await mia.get(room)).read('#own-name')).toBe('Mia');
    const refused = await site.visitor().post('/join', { code, name: 'Zed' });
    expect([refused.status, refused.$('main a[href^="/login?next="]').length]).toEqual([422, 1]);
  });

  test('a player who is removed, and then let back in, hears of both', async () => {
    const { host, room, code, players } = await party(site);
    const [ann] = players;
    const stream = await listen(ann, room);
    await host.submit(`${room}/remove`, { place: 1 });
    await stream.changes(2);
    expect((await ann.get(room)).read('main')).toContain('The host has removed you');
    expect((await ann.post('/join', { code })).status).toBe(422);
    await host.submit(`${room}/readmit`, { place: 1 });
    await stream.changes(3);
    stream.close();
    expect((await ann.get(room)).read('h1')).toBe('You’re in!');
  });

  test('someone who leaves is at the door again, and a closed room says so', async () => {
    const { host, room, players } = await party(site);
    await players[0].submit(`${room}/leave`);
    expect((await players[0].get(room)).$('#join #name').val()).toBe('Ann');
    await host.submit(`${room}/close`);
    const closed = await players[1].get(room);
    expect([closed.status, closed.read('h1')]).toEqual([404, 'The party is over']);
  });

  test('a host who joins gets a player’s page, and their big screen stays as it is', async () => {
    const { host, room, code } = await openRoom(site);
    const livePage = (await host.get(room)).$('main').attr('data-live-page');
    await joinRoom(site, code, 'Hal', host);
    expect((await host.get(room)).$('.host-ways a').attr('href')).toBe(`${room}/host`);
    expect((await host.get(room + livePage)).$('[data-code]').attr('data-code')).toBe(code);
  });

  test('a phone offers to take over only once the host has gone', async () => {
    const { room, players } = await party(site);
    const offer = async () => (await players[0].get(room)).read('.host-ways .button');
    expect(await offer()).toBe('');
    wait(site, 76);
    expect(await offer()).toBe('Take over as host');
    await players[0].submit(`${room}/take-over`);
    expect(await offer()).toBe('Host’s controls');
  });
});

describe('with guests off', () => {
  const site = useSite({ GUESTS: 'off' });

  test('a visitor with a room’s code is sent to log in and back, and is not made a guest', async () => {
    const { room, code } = await openRoom(site, await site.account());
    expect(await site.visitor().submit('/join', { code, name: 'Ann' })).toBe(
      `/login?next=${encodeURIComponent(room)}`,
    );
    expect(await site.db.user.count()).toBe(1);
  });
});
