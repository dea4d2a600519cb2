import { exportGames } from '../../src/features/history/export.ts';
import { idOf, useSite } from '../support/site.ts';

const site = useSite({ RATE_LIMIT_SCALE: '10' });

test('the JSON holds every game with its moves and feedback', async () => {
  const ann = await site.account();
  const won = await site.crack(ann, await ann.start());
  const open = await ann.start('hangman');
  const { body, headers } = await ann.get('/profile/export.json');

  expect(headers['content-disposition']).toBe('attachment; filename=parlour-history.json');
  expect(body).toMatchObject({
    format: 1,
    games: [
      {
        id: won.split('/').at(-1),
        kind: 'mastermind',
        preset: 'medium',
        status: 'won',
        score: 400,
        moves: [
          { seat: 0, move: await site.secretOf(won), feedback: { numbers: 4, locations: 4 } },
        ],
      },
      { id: open.split('/').at(-1), kind: 'hangman', status: 'playing', score: 0, moves: [] },
    ],
  });
});

test('an empty history is still valid, and a visitor gets none', async () => {
  await site.visitor().start();
  expect((await (await site.account()).get('/profile/export.json')).body).toMatchObject({
    format: 1,
    games: [],
  });
  expect((await site.visitor().get('/profile/export.csv')).status).toBe(303);
});

test('a history longer than a batch comes out whole, even if its games began in one instant', async () => {
  const ann = await site.account();
  site.time = Date.now();
  const started = [];
  for (let n = 0; n < 130; n++) started.push(await ann.start());
  const { body, headers } = await ann.get('/profile/export.json');
  expect(headers['transfer-encoding']).toBe('chunked');
  expect(body.games.map(({ id }) => `/games/${id}`).sort()).toEqual(started.sort());
});

test('long games come out whole, and are read one at a time', async () => {
  const ann = await site.account();
  const lengths = [2, 900, 900, 3, 3000, 0];
  for (const [minute, moves] of lengths.entries()) {
    site.time = Date.now() + minute * 60_000;
    const gameId = idOf(await ann.start());
    const attempt = { gameId, seat: 0, feedback: 'null', playedAt: new Date() };
    const data = Array.from({ length: moves }, (_, n) => ({
      ...attempt,
      number: n + 1,
      move: `${n}`,
    }));
    await site.db.attempt.createMany({ data });
    await site.db.game.update({ where: { id: gameId }, data: { moves } });
  }

  const reads = [];
  const db = site.db.$extends({
    query: {
      async $allOperations({ args, query }) {
        const rows = await query(args);
        reads.push(JSON.stringify(rows).split('"feedback"').length - 1);
        return rows;
      },
    },
  });
  const user = await site.db.user.findUnique({ where: { email: ann.email } });
  const logs = [];
  for await (const { moves } of exportGames({ db }, user)) logs.push(moves.map(({ move }) => move));
  expect(logs).toEqual(lengths.map((length) => Array.from({ length }, (_, n) => `${n}`)));
  expect(Math.max(...reads)).toBe(3000);
});

test.each([
  ['=1+1', `"'=1+1"`],
  ['+1', `"'+1"`],
  ['-1', `"'-1"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  ['Zoë "Z", 李', '"Zoë ""Z"", 李"'],
])('in the CSV, the name %s stays text', async (name, cell) => {
  site.time = '2030-01-02T03:00Z';
  const client = await site.account({ name });
  const game = await site.crack(client, await client.start());
  expect((await client.get('/profile/export.csv')).text.split('\r\n')).toEqual([
    '\ufeffid,date,game,preset,mode,result,score,moves,custom,assisted,players,log',
    `"${game.split('/').at(-1)}","2030-01-02","mastermind","medium","free","won",400,1,"no","no",${cell},"#1 ${await site.secretOf(game)}"`,
    '',
  ]);
});

test('mistakes come out whole, even if a batch ends within a game', async () => {
  const ann = await site.account();
  const userId = await site.idOf(ann);
  const mistake = { userId, kind: 'mastermind', fault: 'x', times: 1, playedAt: new Date() };
  const data = [idOf(await ann.start()), idOf(await ann.start())].flatMap((gameId) =>
    Array.from({ length: 600 }, (_, move) => ({ ...mistake, gameId, move })),
  );
  await site.db.mistake.createMany({ data });
  const keysOf = (rows) => rows.map(({ gameId, move }) => `${gameId} ${move}`).sort();
  expect(keysOf((await ann.get('/profile/export.json')).body.mistakes)).toEqual(keysOf(data));
});
