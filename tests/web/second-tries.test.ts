import { PASSWORD } from '../support/client.ts';
import { useSite } from '../support/site.ts';
import { sitDown } from '../support/tables.ts';

const site = useSite({ RATE_LIMIT_SCALE: '10' });
const daily = (client) => client.submit('/daily/mastermind');
const ownLine = async (client) =>
  (await client.get('/leaderboards?game=mastermind')).read('.own td.number');
const streakOf = async (client) => (await client.get('/daily')).$('[data-streak]').data('streak');
const bestOf = async (client) => (await client.get('/profile')).readAll('.stats tbody td')[2];

let ann, guest;
const logIn = () => guest.submit('/login', { email: ann.email, password: PASSWORD });
const later = () => (site.time += 60_000);

async function miss(client, game, times) {
  const wrong = (await site.secretOf(game)).replace(/./, (digit) => (Number(digit) + 1) % 8);
  for (let n = 0; n < times; n++) await client.move(game, wrong);
  return game;
}

beforeEach(async () => {
  site.time = Date.parse('2023-08-01T12:00Z');
  [ann, guest] = [await site.account(), site.visitor()];
});

test('a guest’s only try becomes the account’s, with nothing to explain', async () => {
  const game = await site.crack(guest, await daily(guest), 4);
  const page = await guest.get(await logIn());
  expect([await daily(ann), await ownLine(ann), page.read('.notice')]).toEqual([game, '280', '']);
});

describe.each(['account', 'guest'])('when the try that should count is the %s’s', (who) => {
  const sides = () => (who === 'account' ? [ann, guest] : [guest, ann]);

  test('a win counts over a daily that was opened earlier and left', async () => {
    const [winner, idler] = sides();
    const idle = await daily(idler);
    later();
    const won = await site.crack(winner, await daily(winner), 4);
    await logIn();
    expect([await daily(ann), await ownLine(ann), await streakOf(ann)]).toEqual([won, '280', 1]);

    await site.crack(ann, idle, 1);
    const page = await ann.get(idle);
    expect([page.result, page.read('.best'), await bestOf(ann), await ownLine(ann)]).toEqual([
      'won',
      '',
      '280',
      '280',
    ]);
  });

  test('the first to end counts, and the other gives up its personal best', async () => {
    const [first, second] = sides();
    const perfect = await daily(second);
    later();
    const slow = await site.crack(first, await daily(first), 9);
    later();
    await site.crack(second, perfect, 1);
    await logIn();
    expect([await daily(ann), await ownLine(ann), await bestOf(ann)]).toEqual([slow, '80', '80']);
    expect((await ann.get(perfect)).read('.best')).toBe('');
  });

  test('if neither has ended, the one with more moves counts, and the other waits for it', async () => {
    const [further, behind] = sides();
    const second = await miss(behind, await daily(behind), 1);
    later();
    const counted = await miss(further, await daily(further), 2);
    await logIn();
    expect(await daily(ann)).toBe(counted);
    const refused = [await ann.move(second, '0123'), await ann.post(`${second}/resign`)];
    expect(refused.map(({ status, result }) => [status, result])).toEqual([
      [409, 'playing'],
      [409, 'playing'],
    ]);
    expect(refused[0].$('#second-try a').attr('href')).toBe(counted);

    await ann.submit(`${counted}/resign`);
    expect((await ann.move(second, '0123')).status).toBe(303);
  });

  test('a challenge lists the player once, with the try that ended first', async () => {
    const [first, second] = sides();
    const bob = await site.account({ name: 'Bob' });
    const link = await bob.submit(`${await site.crack(bob, await bob.start(), 4)}/challenge`);
    const counted = await site.crack(first, await first.submit(link), 9);
    later();
    const perfect = await site.crack(second, await second.submit(link), 1);
    await logIn();
    const page = await ann.get(link);
    expect([page.readAll('.ranking bdi'), page.readAll('.ranking td.number')]).toEqual([
      ['Bob', 'Ann'],
      ['280', '80'],
    ]);
    expect([await ann.submit(link), await ann.submit(`${perfect}/challenge`)]).toEqual([
      counted,
      link,
    ]);
  });

  test('a challenge sent from the second try at a daily shows the one that counts', async () => {
    const [first, second] = sides();
    await site.crack(first, await daily(first), 9);
    later();
    const link = await second.submit(`${await site.crack(second, await daily(second))}/challenge`);
    await logIn();
    expect((await site.visitor().get(link)).read('.lede')).toContain('beat 80 points');
    expect((await ann.get(link)).readAll('.ranking td.number')).toEqual(['80']);
  });
});

test('someone who accepts their own table’s challenge as a guest is listed once', async () => {
  const { game } = await sitDown([ann, await site.account({ name: 'Bob' })], 'pirate-ship');
  await ann.submit(`${game}/resign`);
  const link = await ann.submit(`${game}/challenge`);
  later();
  await guest.submit(`${await guest.submit(link)}/resign`);
  await logIn();
  expect((await ann.get(link)).readAll('.ranking bdi')).toEqual(['Ann']);
});

test('a player whose login was interrupted is told when they log in again', async () => {
  await miss(guest, await daily(guest), 1);
  await daily(ann);
  const { cookie } = guest;
  await logIn();
  guest.cookie = cookie;
  expect((await guest.get(await logIn())).read('#session-notice')).toContain(
    'Your try as a guest counts. It has more moves.',
  );
});

test('the player is told once as they log in, and wherever the second try is shown', async () => {
  const second = await daily(guest);
  await site.crack(ann, await daily(ann));
  const home = await logIn();
  const notices = [await guest.get(home), await guest.get(home)].map((page) =>
    page.read('#session-notice'),
  );
  expect(notices).toEqual([
    expect.stringMatching(
      /tried one Mastermind deal twice\. The try on your account counts\. It ended first/,
    ),
    '',
  ]);
  expect((await ann.get('/')).readAll('.chips li')).toEqual([]);
  expect((await ann.get(second)).read('#second-try')).toContain('unranked');
  expect((await ann.get('/profile')).readAll('.history .tag')).toContain('unranked');
  const { games } = (await ann.get('/profile/export.json')).body;
  expect(games.filter((game) => game.secondTry).map(({ id }) => `/games/${id}`)).toEqual([second]);
});
