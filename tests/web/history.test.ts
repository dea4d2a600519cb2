import { useSite } from '../support/site.ts';

const site = useSite();
let ann;
const scores = async (query) =>
  (await ann.get(`/profile?${query}`))
    .readAll('.history td.by-score')
    .map((text) => text.replace('★ ', ''));

beforeAll(async () => {
  ann = await site.account();
  for (const [day, guesses] of [
    [1, 3],
    [2, 11],
    [3, 1],
    [4, 5],
  ]) {
    site.time = `2030-01-0${day}T12:00Z`;
    await site.crack(ann, await ann.start(), guesses);
  }
  site.time = '2030-01-05T12:00Z';
  await ann.start('mastermind', { preset: 'easy' });
});

test('a row gives the game, preset, date, result, moves and score, and opens its game', async () => {
  const page = await ann.get('/profile');
  expect(page.readAll('.history tbody tr').slice(0, 2)).toEqual([
    'Mastermind Easy 5 Jan 2030 playing 0 –',
    'Mastermind Medium 4 Jan 2030 won 5 240',
  ]);
  const game = await ann.get(page.$('.history tbody a').eq(1).attr('href'));
  expect(game.read('[data-score]')).toBe('240');
});

test.each([
  ['', ['–', '240', '400', '0', '320']],
  ['sort=date&dir=asc', ['320', '0', '400', '240', '–']],
  ['sort=score&result=won', ['400', '320', '240']],
  ['sort=moves&dir=asc', ['–', '400', '320', '240', '0']],
  ['result=lost&game=mastermind', ['0']],
  ['result=finished&game=', []],
])('?%s lists the scores %j', async (query, expected) => {
  expect(await scores(query)).toEqual(expected);
});

test.each([
  'sort=secret',
  'dir=up',
  'game=chess',
  'result=x',
  'page=0',
  'page=1.5',
  'page=x',
  'page=99999999999999999999',
])('?%s is refused, naming the field', async (query) => {
  const page = await ann.get(`/profile?${query}`);
  expect(page.status).toBe(400);
  expect(page.read('.lede')).toContain(query.split('=')[0]);
});

test('pages keep the filter, and together hold every game once, even among ties', async () => {
  const bob = await site.account();
  site.time = '2030-02-01T00:00Z';
  const games = [];
  for (let n = 0; n < 45; n++) games.push(await bob.start());

  const seen = [];
  for (let path = '/profile?sort=score&result=playing'; path;) {
    expect(path).toContain('result=playing');
    const { $ } = await bob.get(path);
    seen.push(
      ...$('.history tbody a')
        .toArray()
        .map((link) => link.attribs.href),
    );
    path = $('[rel=next]').attr('href');
  }
  expect(seen.sort()).toEqual(games.sort());
  expect((await bob.get('/profile?page=4')).status).toBe(404);
});
