import { idOf, useSite } from '../support/site.ts';

const site = useSite();
let ann, game;

beforeEach(async () => {
  ann = await site.account();
  // A secret that no guess below could hit by luck.
  do game = await ann.start('mastermind', { preset: 'medium' });
  while (/^(\d)\1{3}$/.test(await site.secretOf(game)));
});

const attempts = (path) => site.db.attempt.count({ where: { gameId: idOf(path) } });

test('a guess answers 303, and the page shows it with its feedback in pegs and words', async () => {
  const secret = await site.secretOf(game);
  const hits = secret.split(secret[0]).length - 1;
  const answer = await ann.move(game, Array(4).fill(secret[0]).join(' '));
  expect([answer.status, answer.headers.location]).toEqual([303, game]);

  const page = await ann.get(game);
  expect([page.turn, page.result]).toEqual(['1', 'playing']);
  expect(page.read('#row-1 .mm-pegs')).toBe(secret[0].repeat(4));
  expect(page.read('#row-1 .mm-clue')).toMatch(
    new RegExp(`^${hits} correct numbers? and ${hits} correct location`),
  );
  expect(page.$('#row-1 .pin.placed')).toHaveLength(hits);
});

test.each(['', '012', '01234', 'abcd', '9999', '<b>"', '1'.repeat(201)])(
  'the guess %j costs nothing, and comes back with the reason',
  async (move) => {
    const page = await ann.move(game, move);
    expect([page.status, page.turn]).toEqual([422, '0']);
    expect(page.$('#move').val()).toBe(move);
    expect(page.read('#move-error')).not.toBe('');
    expect(await attempts(game)).toBe(0);
  },
);

test('a refresh repeats no guess and starts no game', async () => {
  await ann.move(game, '0000');
  const games = await site.db.game.count();
  for (const path of [game, game, `${game}/moves`, '/play/mastermind']) await ann.get(path);
  const again = await ann.post(`${game}/moves`, { move: '0000', turn: 0 });
  expect([again.status, again.turn]).toEqual([409, '1']);
  expect([await attempts(game), await site.db.game.count()]).toEqual([1, games]);
});

test('an old tab’s guess lands in its own game, not in a newer one', async () => {
  const oldTab = await ann.get(game);
  const newer = await ann.start();
  await ann.submit(oldTab.$('#typed').attr('action'), { move: '0000', turn: oldTab.turn });
  expect([await attempts(game), await attempts(newer)]).toEqual([1, 0]);
});

test('20 copies of one guess at once count once, and the counters agree with the log', async () => {
  const copies = Array.from({ length: 20 }, () =>
    ann.post(`${game}/moves`, { move: '0000', turn: 0 }),
  );
  const statuses = (await Promise.all(copies)).map(({ status }) => status).sort();
  expect(statuses).toEqual([303, ...Array(19).fill(409)]);
  const { row, seats, state } = await site.peek(game);
  expect([await attempts(game), row.moves, seats[0].moves, state.rows.length]).toEqual([
    1, 1, 1, 1,
  ]);
});

test.each([
  ['running out', () => site.crack(ann, game, 11)],
  ['resigning', () => ann.submit(`${game}/resign`)],
])('after %s, the revealed answer does not win', async (_, lose) => {
  await lose();
  const revealed = (await ann.get(game)).read('.mm-code .mm-pegs');
  expect(revealed).toBe(await site.secretOf(game));
  const page = await ann.move(game, revealed);
  expect([page.status, page.result, page.read('[data-score]')]).toEqual([409, 'lost', '0']);
});

test('a won game cannot be resigned', async () => {
  await site.crack(ann, game, 3);
  const page = await ann.post(`${game}/resign`);
  expect([page.status, page.result, page.read('[data-score]')]).toEqual([409, 'won', '320']);
});

test('no one else can read the game, or move in it', async () => {
  for (const stranger of [await site.account(), site.visitor()]) {
    const answers = [
      await stranger.get(game),
      await stranger.post(`${game}/moves`, { move: '0000', turn: 0 }),
      await stranger.post(`${game}/resign`),
    ];
    expect(answers.map(({ status }) => status)).toEqual([404, 404, 404]);
  }
  expect(await attempts(game)).toBe(0);
});

test('with JavaScript off, pegs build up a guess without playing it', async () => {
  expect((await ann.get(`${game}?move=01&add=2`)).readAll('[data-slot]')).toEqual([
    '0',
    '1',
    '2',
    '',
  ]);
  expect((await ann.get(`${game}?move=01&erase=1`)).$('#move').val()).toBe('0');
  expect(await attempts(game)).toBe(0);
});

test('notes are kept for their game’s address until it ends, and malformed ones are ignored', async () => {
  const noted = { Cookie: `${ann.cookie}; notes=35` };
  const cookiesOf = ({ headers }) => String(headers['set-cookie'] ?? '');
  expect(cookiesOf(await ann.get(`${game}?notes=35`))).toMatch(
    new RegExp(`^notes=35;.* Path=${game};`),
  );
  const page = await ann.get(`${game}?notes=%3Cb%3E`, noted);
  expect([page.readAll('[data-note][aria-pressed=true]'), cookiesOf(page)]).toEqual([
    ['3', '5'],
    '',
  ]);
  await ann.submit(`${game}/resign`);
  expect(cookiesOf(await ann.get(game, noted))).toMatch(/^notes=;/);
});

test('the last preset is remembered, and an unknown one is refused', async () => {
  await ann.start('mastermind', { preset: 'zen' });
  const refused = await ann.post('/play/mastermind', { preset: 'constructor' });
  expect([refused.status, refused.read('#preset-error')]).toEqual([
    422,
    'Choose one of these: medium, easy, hard, zen.',
  ]);
  expect((await ann.get('/play/mastermind')).$('[name=preset]:checked').val()).toBe('zen');
  expect((await ann.get('/')).$('.box[data-game=mastermind] [name=preset]').val()).toBe('zen');
});
