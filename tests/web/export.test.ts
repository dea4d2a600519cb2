import { useSite } from '../support/site.ts';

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
  expect((await (await site.account()).get('/profile/export.json')).body).toEqual({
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
