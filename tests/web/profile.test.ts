import { PASSWORD } from '../support/client.ts';
import { playOut } from '../support/play.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const finish = async (client, guesses, fields) =>
  site.crack(client, await client.start('mastermind', fields), guesses);
const stats = async (client) => (await client.get('/profile')).readAll('.stats tbody tr');
const table = (page, caption) =>
  page.readAll(`figure:has(figcaption:contains("${caption}")) tbody td`).join(' | ');

describe('after wins in 5, 3 and 6, a loss, and a win in 3', () => {
  let ann;
  const games = [];

  beforeAll(async () => {
    site.time = '2030-03-01T12:00Z';
    ann = await site.account();
    for (const [index, guesses] of [5, 3, 6, 11, 3].entries()) {
      site.time = `2030-03-0${index < 2 ? 1 : 4}T1${index}:00Z`;
      games.push(await finish(ann, guesses));
    }
    await ann.start();
  });
  beforeEach(() => (site.time = '2030-03-05T12:00Z'));

  test('the profile gives played, win rate, best, average and both streaks', async () => {
    // (240 + 320 + 200 + 0 + 320) / 5 = 216
    expect(await stats(ann)).toEqual(['Medium 5 80% 320 216 1 3']);
  });

  test('each chart has its figures as text', async () => {
    const page = await ann.get('/profile');
    expect(table(page, 'Guesses to win')).toBe('3 | 2 | 4 | 0 | 5 | 1 | 6 | 1 | 7 | 0');
    expect(table(page, 'Games finished')).toBe('1 Mar 2030 | 2 | 4 Mar 2030 | 3');
    expect(table(page, 'Score over time').replace(/\d Mar 2030 \| /g, '')).toBe(
      '240 | 320 | 200 | 0 | 320',
    );
  });

  test('a game is celebrated only if it beat every one before it', async () => {
    const pages = await Promise.all(games.map((game) => ann.get(game)));
    expect(pages.map((page) => page.read('.best') !== '')).toEqual([
      false,
      true,
      false,
      false,
      false,
    ]);
  });

  test('a finished game replays move by move, with the secret hidden until its end', async () => {
    const at = (move) => ann.get(`${games[1]}/replay?move=${move}`);
    const pages = await Promise.all([0, 1, 2, 3].map(at));
    expect(pages.map((page) => page.$('.mm-played').length)).toEqual([0, 1, 2, 3]);
    expect(pages.map((page) => page.read('.mm-code .mm-pegs'))).toEqual([
      '????',
      '????',
      '????',
      await site.secretOf(games[1]),
    ]);
    expect([(await at(4)).status, (await at('-1')).status]).toEqual([400, 400]);
    expect((await (await site.account()).get(`${games[1]}/replay`)).status).toBe(404);
  });
});

test('games that end at the same moment are all counted', async () => {
  const ann = await site.account();
  const games = [];
  for (let n = 0; n < 8; n++) games.push(await ann.start());
  await Promise.all(games.map((game) => site.crack(ann, game)));
  expect(await stats(ann)).toEqual(['Medium 8 100% 400 400 8 8']);
});

test('a custom game is marked and counted, and sets no best', async () => {
  const ann = await site.account();
  const game = await ann.start('hangman', { lives: '26', curtain: 'on' });
  await playOut(site, [ann], game);
  const page = await ann.get(game);
  expect([page.result, page.read('.best')]).toEqual(['won', '']);
  expect((await ann.get('/profile')).readAll('.history .tag')).toEqual(['custom', 'assisted']);
  expect((await stats(ann))[0]).toMatch(/^Evil 1 100% – /);
});

test('logging in merges a guest’s games into the figures, in the order that they ended', async () => {
  const [ann, guest] = [await site.account(), site.visitor()];
  for (const [minute, client, guesses] of [
    [1, ann, 2],
    [2, guest, 11],
    [3, ann, 4],
    [4, guest, 1],
  ]) {
    site.time = Date.now() + minute * 60_000;
    await finish(client, guesses);
  }
  await guest.submit('/login', { email: ann.email, password: PASSWORD });
  expect(await stats(ann)).toEqual(['Medium 4 75% 400 260 2 2']);
});

test.each([
  // Clocks went from midnight to 01:00 on 4 Nov 2018, and back from midnight on 17 Feb 2019.
  ['America/Sao_Paulo', '2018-11-04T03:00Z', '3 Nov 2018 | 1 | 4 Nov 2018 | 1'],
  ['America/Sao_Paulo', '2019-02-17T03:00Z', '16 Feb 2019 | 1 | 17 Feb 2019 | 1'],
  ['Asia/Katmandu', '2030-06-01T18:15Z', '1 Jun 2030 | 1 | 2 Jun 2030 | 1'],
  ['Pacific/Kiritimati', '2030-06-01T10:00Z', '1 Jun 2030 | 1 | 2 Jun 2030 | 1'],
  ['Pacific/Pago_Pago', '2030-06-01T11:00Z', '31 May 2030 | 1 | 1 Jun 2030 | 1'],
])('in %s, the calendar’s day turns at %s', async (zone, turn, days) => {
  site.time = Date.parse(turn) - 1;
  const ann = await site.visitor({ 'Time-Zone': zone }).signUp();
  await finish(ann, 1);
  site.time = turn;
  await finish(ann, 1);
  expect(table(await ann.get('/profile'), 'Games finished')).toBe(days);
});

test('dates follow the time zone that was detected, and then the one that is chosen', async () => {
  site.time = '2030-06-01T02:00Z';
  const ann = await site.account();
  ann.headers = { 'Time-Zone': 'America/New_York' };
  await finish(ann, 1);
  ann.headers = {};
  const dates = async () => {
    const page = await ann.get('/profile');
    return [page.read('.history time'), table(page, 'Games finished')];
  };
  expect(await dates()).toEqual(['31 May 2030', '31 May 2030 | 1']);

  await ann.submit('/settings/preferences', { theme: 'system', timeZone: 'Asia/Tokyo' });
  ann.headers = { 'Time-Zone': 'America/New_York' };
  await ann.start();
  expect((await dates())[1]).toBe('1 Jun 2030 | 1');
});
