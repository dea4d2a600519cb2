import { english } from '../../src/content/english/index.ts';
import { scoreOf } from '../../src/games/adagrams/scoring.ts';
import { bestWords } from '../../src/games/adagrams/search.ts';
import { useSite } from '../support/site.ts';
import { sitDown } from '../support/tables.ts';

const site = useSite();
const bestWord = async (game) =>
  bestWords((await site.peek(game)).state.open.hand, english).everyday[0];
const figures = async (client) => (await client.get('/profile')).readAll('.stats tbody td');

test('resigning Adagrams alone is no defeat, in the win rate or the streak', async () => {
  const [ann, bob] = [await site.account(), await site.account()];
  await ann.submit(`${await ann.start('adagrams')}/resign`);
  expect((await figures(ann)).slice(0, 2)).toEqual(['1', '–']);

  const { game } = await sitDown([ann, bob], 'adagrams', { rounds: '1' });
  await ann.move(game, await bestWord(game));
  await bob.move(game, '-');
  await ann.submit(`${await ann.start('adagrams')}/resign`);
  const [played, winRate, , , streak] = await figures(ann);
  expect([played, winRate, streak, (await figures(bob))[1]]).toEqual(['3', '100%', '1', '0%']);
});

test('the best everyday words of an Adagrams daily earn its full 100 points, and less earns its share', async () => {
  const [ann, bob] = [await site.account(), await site.account()];
  const [hers, his] = [await ann.submit('/daily/adagrams'), await bob.submit('/daily/adagrams')];
  const scores = [];
  for (let round = 0; round < 5; round++) {
    const word = await bestWord(hers);
    scores.push(scoreOf(word, english));
    await ann.move(hers, word);
    await bob.move(his, round === 0 ? word : '-');
  }
  const share = Math.round((100 * scores[0]) / scores.reduce((a, b) => a + b));
  expect((await ann.get('/leaderboards')).readAll('.ranking td.number')).toEqual([
    '100',
    `${share}`,
  ]);
});

test('Hangman’s daily changes its length from day to day, and is not custom', async () => {
  const ann = await site.account();
  const games = [];
  for (let day = 1; day <= 8; day++) {
    site.time = Date.UTC(2030, 0, day);
    games.push(await site.peek(await ann.submit('/daily/hangman')));
  }
  expect(new Set(games.map(({ state }) => state.config.length)).size).toBeGreaterThan(2);
  expect(games.filter(({ row }) => row.custom)).toEqual([]);
});
