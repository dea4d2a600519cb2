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
    `Bob you 1 move${secret} won 500`,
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
