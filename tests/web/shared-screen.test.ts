import { playOut } from '../support/play.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const statuses = async (game) => (await site.peek(game)).seats.map(({ status }) => status);
let ann, game;

beforeEach(async () => {
  ann = await site.account();
  game = await ann.start('wheel', { preset: 'solo', humans: 'Ann, Ben, Cy' });
});

test('one person resigns, once, and the others play on and can come back to it', async () => {
  expect((await ann.get(game)).readAll('#resign button')).toEqual([
    'Resign for Ann',
    'Resign for Ben',
    'Resign for Cy',
    'End the game for everyone',
  ]);
  await ann.submit(`${game}/resign`, { seat: 0 });
  for (const seat of [0, 7]) expect((await ann.post(`${game}/resign`, { seat })).status).toBe(409);
  expect(await statuses(game)).toEqual(['lost', 'playing', 'playing']);
  expect((await ann.get('/')).$(`a.chip[href="${game}"]`)).toHaveLength(1);

  await ann.submit(`${game}/resign`);
  expect(await statuses(game)).toEqual(['lost', 'lost', 'lost']);
  expect((await ann.get('/')).$('a.chip')).toHaveLength(0);
});

test('the ending names the winner, even the first person', async () => {
  for (const seat of [1, 2]) await ann.submit(`${game}/resign`, { seat });
  await playOut(site, [ann], game);
  expect((await ann.get(game)).read('#result')).toBe('Ann won!');
});

test('each person has a review of their own moves, under their name', async () => {
  await ann.submit(`${game}/resign`, { seat: 0 });
  await playOut(site, [ann], game);
  const first = await ann.get(`${game}/review`);
  expect([first.read('h1'), first.$('#steps a').length]).toEqual([
    'Wheel of Fortune review for Ann',
    0,
  ]);

  const second = await ann.get(first.$('.tabs a:contains("Ben")').attr('href'));
  const step = await ann.get(second.$('#steps a').last().attr('href'));
  expect([second.read('h1'), step.read('h1')]).toEqual(
    Array(2).fill('Wheel of Fortune review for Ben'),
  );
  expect((await ann.get(`${game}/review?seat=3`)).status).toBe(404);
});
