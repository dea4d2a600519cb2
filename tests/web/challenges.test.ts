import { PASSWORD } from '../support/client.ts';
import { playOut } from '../support/play.ts';
import { idOf, useSite } from '../support/site.ts';
import { specimens } from '../support/specimens.ts';
import { sitDown } from '../support/tables.ts';

const site = useSite({ BASE_URL: 'http://parlour.example' });

async function challenge(name = 'Ann') {
  const ann = await site.account({ name });
  const game = await site.crack(ann, await ann.start('mastermind', { preset: 'hard' }), 4);
  return {
    ann,
    game,
    secret: await site.secretOf(game),
    link: await ann.submit(`${game}/challenge`),
  };
}

test.each(specimens)(
  '$kind: a friend with no account who makes the same moves gets the same game',
  async ({ kind }) => {
    const [ann, friend] = [await site.account(), site.visitor()];
    const game = await ann.start(kind);
    const original = await playOut(site, [ann], game);
    const copy = await friend.submit(await ann.submit(`${game}/challenge`));
    expect((await playOut(site, [friend], copy)).state).toEqual(original.state);
  },
);

test('the link is opaque, has a preview, and stores nothing when viewed', async () => {
  const { game, link, secret } = await challenge('"Ann" <3');
  const crawler = site.visitor();
  const { $, text } = await crawler.get(link);
  const tag = (name) => $(`meta[property="og:${name}"]`).attr('content');

  expect(link).toMatch(/^\/challenges\/\w{16}$/);
  expect(tag('title')).toBe('"Ann" <3 challenges you to Mastermind');
  expect(tag('description')).toContain('beat 350 points');
  expect(tag('url')).toBe(`http://parlour.example${link}`);
  expect((await crawler.get(new URL(tag('image')).pathname)).type).toBe('image/png');
  expect([text.includes(idOf(game)), $('main').text().includes(secret), crawler.cookie]).toEqual([
    false,
    false,
    '',
  ]);
});

test('moves show only to those who have finished, and then everyone is compared', async () => {
  const { ann, link, secret } = await challenge();
  const [bob, slow] = [site.visitor(), site.visitor()];
  const game = await bob.submit(link, { name: 'Bob' });
  await slow.submit(link, { name: 'Slow' });
  expect((await bob.get(link)).read('main')).not.toContain(secret);

  await site.crack(bob, game, 1);
  const page = await bob.get(link);
  expect(page.readAll('.ranking tbody tr')).toEqual([
    `Bob you 1 move ${secret} won 500`,
    expect.stringMatching(new RegExp(`^Ann 4 moves.*${secret} won 350$`)),
  ]);
  expect((await ann.get(link)).readAll('.ranking bdi')).toEqual(['Bob', 'Ann']);
  expect((await slow.get(link)).read('main')).not.toContain(secret);
});

test('a challenge sets no best, and gives one try, even to its sender', async () => {
  const { ann, game, link } = await challenge();
  const bob = await site.account();
  const [his, again] = await Promise.all([bob.submit(link), bob.submit(link)]);
  const ending = await bob.get(await site.crack(bob, his));
  expect([again, ending.result, ending.read('.best')]).toEqual([his, 'won', '']);
  expect([
    await ann.submit(link),
    await ann.submit(`${game}/challenge`),
    await bob.submit(`${his}/challenge`),
  ]).toEqual([game, link, link]);
});

test('only a player can send a game, and only once it is over', async () => {
  const ann = await site.account();
  const game = await ann.start();
  expect((await ann.post(`${game}/challenge`)).status).toBe(409);
  await site.crack(ann, game);
  expect((await (await site.account()).post(`${game}/challenge`)).status).toBe(404);
  expect((await ann.get('/challenges/nothing')).status).toBe(404);
});

test('a challenge from today’s daily is the friend’s one try at that daily', async () => {
  const [ann, bob] = [await site.account(), await site.account()];
  const game = await site.crack(ann, await ann.submit('/daily/mastermind'));
  const his = await bob.submit(await ann.submit(`${game}/challenge`));
  expect(await bob.submit('/daily/mastermind')).toBe(his);
  expect((await bob.post(`${his}/hint`, { level: 'move' })).status).toBe(403);
});

test('an invitation says when accepting it uses up a daily', async () => {
  site.time = '2031-03-01T20:00Z';
  const ann = await site.visitor({ 'Time-Zone': 'Asia/Tokyo' }).signUp();
  const link = await ann.submit(
    `${await site.crack(ann, await ann.submit('/daily/mastermind'))}/challenge`,
  );
  const termsFor = async (zone) =>
    (await site.visitor({ 'Time-Zone': zone }).get(link)).read('form p');
  expect(await termsFor('Asia/Tokyo')).toContain(
    'This is today’s daily, so accepting uses your one try',
  );
  expect(await termsFor('UTC')).toContain('This is the daily for 2 Mar 2031');
  site.time = '2031-03-03T20:00Z';
  expect(await termsFor('UTC')).not.toContain('daily');
});

test('a daily that is in two friends’ challenges leads to each, and to the latest by default', async () => {
  site.time = Date.UTC(2031, 3, 1);
  const people = await Promise.all(['Ann', 'Bob', 'Cy'].map((name) => site.account({ name })));
  const [ann, bob, cy] = people;
  const games = [];
  for (const client of people)
    games.push(await site.crack(client, await client.submit('/daily/mastermind')));
  const [hers, his] = [
    await ann.submit(`${games[0]}/challenge`),
    await bob.submit(`${games[1]}/challenge`),
  ];

  const invitation = await cy.get(hers);
  expect(invitation.read('form')).toMatch(/played this deal already.*Compare results/);
  expect(await cy.submit(hers, { show: invitation.$('[name=show]').val() })).toBe(hers);
  site.time += 1000;
  await cy.submit(his);
  await ann.submit(his);
  const buttons = async (client, game) =>
    (await client.get(game))
      .$('.ending a[href^="/challenges"]')
      .toArray()
      .map((a) => [a.children[0].data, a.attribs.href]);
  expect(await buttons(cy, games[2])).toEqual([
    ['Compare with Bob', his],
    ['Compare with Ann', hers],
  ]);
  expect(await buttons(ann, games[0])).toEqual([
    ['Compare with Bob', his],
    ['Your challenge', hers],
  ]);
  expect(await cy.submit(`${games[2]}/challenge`)).toBe(his);
});

test('a table mate gets no second go at the deal, and is listed with the table’s game', async () => {
  const [ann, bob, friend] = [
    await site.account(),
    await site.account({ name: 'Bob' }),
    site.visitor(),
  ];
  const { game } = await sitDown([ann, bob], 'pirate-ship');
  await bob.submit(`${game}/resign`);
  const [hers, his] = [
    await ann.submit(`${game}/challenge`),
    await bob.submit(`${game}/challenge`),
  ];
  expect(await bob.submit(hers)).toBe(game);
  expect((await bob.get(hers)).readAll('.own .tag')).toEqual(['you', 'table']);
  expect(await friend.submit(his)).toBe(await friend.submit(hers));
});

test('table mates are each shown with their own moves, and a skip is named', async () => {
  const [ann, bob] = [await site.account({ name: 'Ann' }), await site.account({ name: 'Bob' })];
  const { game } = await sitDown([ann, bob], 'adagrams', { preset: 'freestyle', rounds: 2 });
  const letters = [];
  for (let round = 0; round < 2; round++) {
    letters.push((await site.peek(game)).state.open.hand[0]);
    await ann.move(game, letters[round]);
    await bob.move(game, '-');
  }
  const link = await ann.submit(`${game}/challenge`);
  await bob.submit(link);
  expect((await bob.get(link)).readAll('.ranking details')).toEqual([
    `2 moves ${letters.join(', ')}`,
    '2 moves a skip, a skip',
  ]);
});

test('a table mate can still send the deal once its first sender has gone', async () => {
  const [ann, bob] = [await site.account(), await site.account({ name: 'Bob' })];
  const { game } = await sitDown([ann, bob], 'pirate-ship');
  await bob.submit(`${game}/resign`);
  await ann.submit(`${game}/challenge`);
  await ann.submit('/settings/delete', { current: PASSWORD });
  const copy = await site.visitor().submit(await bob.submit(`${game}/challenge`));
  expect((await site.peek(copy)).puzzle.seed).toBe((await site.peek(game)).puzzle.seed);
});

test('a guest who sends a challenge can give a name, and a friend who logs in comes back to it', async () => {
  const [guest, friend] = [site.visitor(), site.visitor()];
  const link = await guest.submit(`${await site.crack(guest, await guest.start())}/challenge`);
  const form = (await guest.get(link)).$('#own-name');
  expect(
    await guest.submit(form.attr('action'), { name: 'Gus', show: form.find('[name=show]').val() }),
  ).toBe(link);

  const invitation = await friend.get(link);
  expect(invitation.read('h1')).toBe('Gus challenges you to Mastermind');
  const logins = invitation
    .$('a[href^="/login"]')
    .toArray()
    .map(({ attribs }) => attribs.href);
  expect(logins).toEqual(Array(2).fill(`/login?next=${encodeURIComponent(link)}`));
  const onward = (await site.visitor().get(logins[0])).$('header a[href^="/signup"]');
  expect(onward.attr('href')).toBe(`/signup?next=${encodeURIComponent(link)}`);
});

test('a game from a table is sent as the same deal for one', async () => {
  const [ann, bob, friend] = [await site.account(), await site.account(), site.visitor()];
  const { game } = await sitDown([ann, bob], 'wheel');
  const original = await playOut(site, [ann, bob], game);
  const copy = await site.peek(await friend.submit(await bob.submit(`${game}/challenge`)));
  expect(copy.state.phrase).toEqual(original.state.phrase);
  expect(copy.seats.map(({ role }) => role)).toEqual(['player', 'computer', 'computer']);
});

test('help that is part of the deal marks the friend’s game too', async () => {
  const [ann, friend] = [await site.account(), site.visitor()];
  const game = await ann.start('hangman', { curtain: 'on' });
  await ann.submit(`${game}/resign`);
  const copy = await friend.submit(await ann.submit(`${game}/challenge`));
  expect((await friend.get(copy)).readAll('.game-title .tag')).toContain('assisted');
});

test('a challenge outlives its sender, and goes with its last player', async () => {
  const { ann, link } = await challenge();
  const bob = await site.account({ name: 'Bob' });
  await site.crack(bob, await bob.submit(link));
  await ann.submit('/settings/delete', { current: PASSWORD });
  expect((await bob.get(link)).readAll('.ranking bdi')).toEqual(['Bob']);
  await bob.submit('/settings/delete', { current: PASSWORD });
  expect((await bob.get(link)).status).toBe(404);
});
