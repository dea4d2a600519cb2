import { load } from 'cheerio';
import { assetPath } from '../../src/web/middleware/assets.ts';
import { randomFor } from '../support/random.ts';
import { idOf, useSite } from '../support/site.ts';
import { specimens } from '../support/specimens.ts';

const site = useSite({ RATE_LIMIT_SCALE: '10' });
const STREAM = 'text/vnd.turbo-stream.html';
const Accept = `${STREAM}, text/html, application/xhtml+xml`;

const send = (client, path, move, turn, headers) =>
  client.post(`${path}/moves`, { move, turn }, { Accept, ...headers });
const mainOf = (html) => /<main[^]*<\/main>/.exec(html)[0];

test.each(specimens)('every move of $kind is answered with the page’s own board', async (game) => {
  const ann = await site.account();
  const path = await ann.start(game.kind);
  const random = randomFor('streams');
  for (let turn = 0; ; turn++) {
    const { referee, state } = await site.peek(path);
    if (referee.outcome(state)) break;
    const answer = await send(ann, path, game.move(referee.view(state, 0), random), turn);
    const page = await ann.get(path);
    expect([answer.status, answer.type]).toEqual([200, STREAM]);
    expect(mainOf(answer.text)).toBe(mainOf(page.text));
    expect(load(answer.text)('turbo-stream').attr('data-title')).toBe(page.read('head title'));
  }
  expect((await ann.get(path)).result).not.toBe('playing');
});

test.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['gzip, deflate', 'gzip'],
  ['identity', null],
])('a browser that accepts %s can read its board', async (accepted, encoding) => {
  const ann = await site.account();
  const path = await ann.start();
  const answer = await fetch(`${site.url}${path}/moves`, {
    method: 'POST',
    headers: { Accept, Cookie: ann.cookie, 'Accept-Encoding': accepted },
    body: new URLSearchParams({ move: '0123', turn: 0 }),
  });
  expect(answer.headers.get('Content-Encoding')).toBe(encoding);
  expect(mainOf(await answer.text())).toBe(mainOf((await ann.get(path)).text));
});

test('a refusal is a whole page, as it is for a form', async () => {
  const ann = await site.account();
  const path = await ann.start();
  const [illegal, stale] = [await send(ann, path, '9', 0), await send(ann, path, '0123', 4)];
  expect([illegal.status, illegal.type]).toEqual([422, 'text/html']);
  expect([stale.status, stale.type]).toEqual([409, 'text/html']);
});

test('a tab that still runs another release’s script gets the 303', async () => {
  const ann = await site.account();
  const path = await ann.start('mastermind', { preset: 'hard' });
  const turbo = { 'X-Turbo-Request-Id': 'a' };
  const answers = [
    await send(ann, path, '00000', 0, turbo),
    await send(ann, path, '11111', 1, { ...turbo, Script: '/assets/app-OLD.js' }),
    await send(ann, path, '22222', 2, { ...turbo, Script: assetPath('app.js') }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([303, 303, 200]);
});

test('moves that arrive together each reach their own game, once', async () => {
  const ann = await site.account();
  const { id: userId } = await site.db.user.findFirst({ where: { email: ann.email } });
  const ids = [];
  while (ids.length < 4) ids.push(idOf(await ann.start('mastermind', { preset: 'hard' })));
  const results = await Promise.all(
    [...ids, ...ids].map((id, place) => site.core.play.move(userId, id, '0', `${place % 4}7777`)),
  );
  expect(results.filter(({ played }) => played)).toHaveLength(4);
  for (const [place, id] of ids.entries()) {
    const { row, seats } = await site.store.load(id);
    expect([row.moves, seats[0].moves, seats[0].toAct]).toEqual([1, 1, true]);
    expect(await site.store.log(id)).toMatchObject([{ seat: 0, move: `${place}7777` }]);
    const { playedAt } = await site.db.attempt.findFirst({ where: { gameId: id } });
    expect(playedAt).toEqual(row.movedAt);
  }
});
