import { privateAddress } from '../../src/features/rooms/join-address.ts';
import { clubWith, invitationTo, withCard } from '../support/clubs.ts';
import { gameIn, joinRoom, openRoom, roomRow, wait } from '../support/rooms.ts';
import { idOf, Site, useSite } from '../support/site.ts';
import { until } from '../support/until.ts';

const site = useSite();
const RACE = { kind: 'mastermind', rounds: '2', seconds: '60' };

const textsOf = ({ $ }, selector) =>
  $(selector)
    .toArray()
    .map((each) => $(each).text().replace(/\s+/g, ' ').trim());
async function party(names, host) {
  const opened = await openRoom(site, host);
  const players = [];
  for (const name of names) players.push(await joinRoom(site, opened.code, name));
  return { ...opened, players, screen: () => opened.host.get(`${opened.room}/screen`) };
}

test('a host has one open room, takes no seat in it, and finds it from the home page', async () => {
  const { host, room, players } = await party(['Ann']);
  expect(await host.submit('/rooms', { from: 'screen' })).toBe(`${room}/screen`);
  const page = await host.get(room);
  expect(page.$('[data-code]').attr('data-code')).toBe((await roomRow(site, room)).code);
  expect(page.$('.masthead')).toHaveLength(0);
  expect(textsOf(page, '#guest-list li')).toEqual(['Ann']);
  expect((await host.get('/')).$('.party-door a').attr('href')).toBe(`${room}/screen`);
  expect((await players[0].get('/')).$('.party-door a').attr('href')).toBe(room);
});

test('names stay text, and a namesake keeps their number when the first has gone', async () => {
  const { host, room, screen } = await party(['Sam', '<i>Bo</i>', 'sam', 'Sam']);
  expect(textsOf(await screen(), '#guest-list li')).toEqual(['Sam', '<i>Bo</i>', 'sam 2', 'Sam 3']);
  await host.submit(`${room}/remove`, { place: 1 });
  expect(textsOf(await screen(), '#guest-list li')).toEqual(['<i>Bo</i>', 'sam 2', 'Sam 3']);
  await host.submit(`${room}/readmit`, { place: 1 });
  expect(textsOf(await screen(), '#guest-list li')).toHaveLength(4);
  expect((await host.post(`${room}/remove`, { place: 9 })).status).toBe(422);
});

test('a refused start says why and keeps the choices, and takes nobody else’s list', async () => {
  const { host, room } = await party(['Ann'], await site.account());
  const alone = await host.post(`${room}/start`, { format: 'show', rounds: '7', from: 'host' });
  expect([alone.status, textsOf(alone, '[role=alert].error')]).toEqual([
    422,
    ['Wait until at least two players have joined.'],
  ]);
  expect([alone.$('#rounds').val(), alone.$(':checked[name=format]').val()]).toEqual(['7', 'show']);

  const bob = await site.account();
  await bob.submit(`${room}/join`);
  const theirs = idOf(await bob.submit('/lists', { words: 'cat' }));
  expect((await host.post(`${room}/start`, { list: theirs })).status).toBe(422);
  const list = idOf(await host.submit('/lists', { words: 'zebra - It has stripes' }));
  const unsuited = await host.post(`${room}/start`, { list, kind: 'mastermind' });
  expect(unsuited.read('#kind-error')).toMatch(/^Mastermind can’t be played on that list/);
  await host.submit(`${room}/start`, { list, kind: 'hangman' });
  const page = await host.get(`${room}/screen`);
  expect(page.read('.screen-clue')).toBe('Clue: It has stripes');
  expect(page.text).not.toMatch(/zebra/i);
});

test('the screen shows progress, then the answer beside the coach’s play, then the winner', async () => {
  const { host, room, players, screen } = await party(['Ann', 'Bob']);
  await host.submit(`${room}/start`, RACE);
  const game = await site.crack(players[1], await gameIn(room, players[1]));
  await site.visitor().submit(`${room}/join`, { name: 'Cy' });
  const playing = await screen();
  expect(playing.read('.screen-race h2')).toBe('1 of 2 finished');
  expect(playing.read('#screen-news')).toBe('1 more joins the next round');
  expect(playing.$('.peg')).toHaveLength(0);

  // The second press is on a page that the room has left behind.
  const step = playing.$('#pace [name=step]').val();
  for (let press = 0; press < 2; press++) await host.submit(`${room}/skip`, { step });
  wait(site, 0);
  await vi.waitFor(
    async () =>
      expect(textsOf(await screen(), '.screen-play h2')).toEqual(['Best play: Bob', 'The coach']),
    { timeout: 30_000 },
  );
  const results = await screen();
  expect(textsOf(results, '.race-answer .peg').join('')).toBe(await site.secretOf(game));
  expect(textsOf(results, '.screen-standings .screen-name')).toEqual(['Bob', 'Ann', 'Cy']);

  await host.submit(`${room}/end`);
  const podium = await screen();
  expect(podium.read('.screen-podium h2')).toBe('Bob wins!');
  expect(textsOf(podium, '.screen-steps .screen-name')).toEqual(['Bob']);
  expect(['#kind', '#rounds', '#seconds'].map((id) => podium.$(id).val())).toEqual(
    Object.values(RACE),
  );
});

test('those who tie share a step, and nobody wins without a point', async () => {
  const { host, room, players, screen } = await party(['Ann', 'Bob', 'Cy']);
  wait(site, 0);
  await host.submit(`${room}/start`, RACE);
  await host.submit(`${room}/end`);
  expect((await screen()).read('.screen-podium h2')).toBe('No points, so no winner this time');

  await host.submit(`${room}/start`, RACE);
  for (const [index, player] of players.entries())
    await site.crack(player, await gameIn(room, player), index < 2 ? 1 : 3);
  await host.submit(`${room}/end`);
  const podium = await screen();
  expect(podium.read('.screen-podium h2')).toBe('Ann and Bob share the win!');
  expect(textsOf(podium, '.screen-step b')).toEqual(['1', '3']);
});

test('the form’s seconds for a turn are a show’s, and its standings are by team', async () => {
  const { host, room, screen } = await party(['Ann', 'Bob', 'Cy']);
  const form = { format: 'show', kind: 'adagrams', seconds: '90', turnSeconds: '20', teams: '2' };
  await host.submit(`${room}/start`, form);
  expect(JSON.parse((await roomRow(site, room)).plan).seconds).toBe(20);
  expect((await screen()).$('.show-stage')).toHaveLength(1);
  await host.submit(`${room}/skip`);
  expect(textsOf(await screen(), '.screen-standings small')).toEqual(['Ann and Cy', 'Bob']);
});

test('a setter’s clue is on the screen, and their secret is not', async () => {
  const { host, room, players, screen } = await party(['Ann', 'Bob']);
  await host.submit(`${room}/start`, { format: 'setter', kind: 'adagrams', setterKind: 'hangman' });
  expect((await screen()).read('.screen-setting h2')).toBe('Ann is setting a secret');
  await players[0].submit(`${room}/secret`, { secret: 'zebra', clue: 'Stripes' });
  const page = await screen();
  expect(page.read('.screen-clue')).toBe('Clue: Stripes');
  expect(page.text).not.toMatch(/zebra/i);
});

test('a player has the controls only when handed them, or once the host has gone', async () => {
  const { host, room, players } = await party(['Ann', 'Bob']);
  const [ann, bob] = players;
  const locks = async (client) => (await client.post(`${room}/lock`)).status === 303;
  await bob.submit(`${room}/take-over`);
  expect([await locks(ann), await locks(bob)]).toEqual([false, false]);
  await host.submit(`${room}/hand-over`, { place: 1 });
  expect([await locks(host), await locks(ann), await locks(bob)]).toEqual([true, true, false]);
  expect(await ann.submit(`${room}/start`, { ...RACE, from: 'host' })).toBe(room);

  wait(site, 76);
  await bob.submit(`${room}/take-over`);
  expect([await locks(ann), await locks(bob)]).toEqual([false, true]);
  expect((await ann.get(`${room}/host`)).headers.location).toBe(room);
});

test('a pause holds the clock while a host is there, and ends five minutes after they go', async () => {
  const { host, room, players, screen } = await party(['Ann', 'Bob']);
  wait(site, 0);
  await host.submit(`${room}/start`, RACE);
  wait(site, 20);
  await host.submit(`${room}/pause`);
  wait(site, 600);
  expect((await screen()).read('#paused')).toBe('Paused');
  wait(site, 299);
  await players[0].get(room);
  expect((await roomRow(site, room)).pausedLeft).toBe(40_000);
  wait(site, 2);
  await players[0].get(room);
  expect((await roomRow(site, room)).deadline).toEqual(new Date(site.time + 40_000));
});

test('a room that was closed, or left for two hours, says that the party is over', async () => {
  const [closed, left] = [await party([]), await party([])];
  for (let press = 0; press < 2; press++) await closed.host.submit(`${closed.room}/close`);
  const pages = [await closed.screen()];
  wait(site, 2 * 3600);
  pages.push(await left.screen());
  for (const page of pages)
    expect([page.status, page.read('h1')]).toEqual([404, 'The party is over']);
  expect(await left.host.submit('/rooms')).not.toBe(left.room);
});

test('only a leader opens a club’s room or takes it over, and its members are asked to join', async () => {
  const leader = await site.account();
  const { path, members } = await clubWith(site, leader, ['Mo']);
  const [mo, club] = [await withCard(site, members[0]), idOf(path)];
  expect((await mo.get('/')).$('[action="/rooms"]')).toHaveLength(0);
  expect((await mo.post('/rooms')).status).toBe(403);
  expect((await (await site.account()).post('/rooms', { club })).status).toBe(404);

  expect((await leader.get(path)).$('[action="/rooms"] [name=club]').val()).toBe(club);
  const room = await leader.submit('/rooms', { club });
  for (const page of ['/', path])
    expect((await mo.get(page)).$('.party-door form').attr('action')).toBe(`${room}/join`);
  await mo.submit(`${room}/join`);
  wait(site, 76);
  expect((await mo.post(`${room}/take-over`)).status).toBe(403);
});

test.each(['step-down', 'leave', 'remove'])(
  'a club’s room passes to another leader on %s',
  async (how) => {
    const [heir, maker] = [await site.account(), await site.account()];
    const [{ path }, id] = [await clubWith(site, heir, []), await site.idOf(maker)];
    await maker.submit(await invitationTo(heir, path));
    await heir.submit(`${path}/people/${id}/leader`);
    const room = await maker.submit('/rooms', { club: idOf(path) });
    if (how === 'remove') await heir.submit(`${path}/remove`, { people: id });
    else await maker.submit(`${path}/${how}`);
    const locks = [await maker.post(`${room}/lock`), await heir.post(`${room}/lock`)];
    expect(locks.map(({ status }) => status)).toEqual([403, 303]);
  },
);

test('phones move up when the leader is removed or leaves, and down when they are let back in', async () => {
  const { host, room, players } = await party(['Ann', 'Bob', 'Cy']);
  wait(site, 0);
  await host.submit(`${room}/start`, { ...RACE, rounds: '1', seconds: '120' });
  for (const [index, player] of players.entries())
    await site.crack(player, await gameIn(room, player), index + 1);
  const cysPlace = async () => (await players[2].get(room)).read('#news strong');
  expect(await cysPlace()).toBe('3rd');
  await host.submit(`${room}/remove`, { place: 1 });
  expect(await cysPlace()).toBe('2nd');
  await host.submit(`${room}/readmit`, { place: 1 });
  expect(await cysPlace()).toBe('3rd');
  await players[1].submit(`${room}/leave`);
  expect(await cysPlace()).toBe('2nd');
});

test('a race of Hangman is honest, and is not called evil', async () => {
  const { host, room, players, screen } = await party(['Ann', 'Bob']);
  expect((await screen()).read('#kind [value=hangman]')).toBe('Hangman');
  await host.submit(`${room}/start`, { ...RACE, kind: 'hangman' });
  const game = await players[0].get(await gameIn(room, players[0]));
  expect([(await screen()).read('h1'), game.read('h1')]).toEqual(['Hangman', 'Hangman']);
});

test('the answer to Adagrams has every hand, even if nobody reached the last', async () => {
  const { host, room, screen } = await party(['Ann', 'Bob']);
  wait(site, 0);
  await host.submit(`${room}/start`, { ...RACE, kind: 'adagrams', seconds: '180' });
  await host.submit(`${room}/skip`);
  await until(async () => (await screen()).read('.screen-play h2') === 'The coach');
  expect((await screen()).$('.screen-answer .ada-word')).toHaveLength(3);
});

describe('the address for phones', () => {
  async function invitationWith(settings) {
    const other = await new Site().open(settings);
    const host = other.visitor();
    const page = await host.get(await host.submit('/rooms'));
    await other.close();
    return [page.read('.screen-address').replace(/:\d+/, ''), textsOf(page, '.screen-invite code')];
  }

  test.each([
    [{}, ['127.0.0.1/join', ['HOST=0.0.0.0']]],
    [{ HOST: '192.168.1.9' }, ['192.168.1.9/join', []]],
    [{ BASE_URL: 'http://games.example' }, ['games.example/join', []]],
  ])('with %j', async (settings, expected) => {
    expect(await invitationWith(settings)).toEqual(expected);
  });

  test('is a private one, and a container’s bridge only for want of another', () => {
    const only = (address) => [{ address }];
    const useless = {
      lo: only('127.0.0.1'),
      eth1: [{ address: 'fd00::1' }, ...only('169.254.0.7')],
    };
    const bridged = { ...useless, docker0: only('172.17.0.1') };
    expect(
      [useless, bridged, { ...bridged, wlan0: only('192.168.0.5') }].map(privateAddress),
    ).toEqual([null, '172.17.0.1', '192.168.0.5']);
  });
});
