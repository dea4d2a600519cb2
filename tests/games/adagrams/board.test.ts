import { fileURLToPath } from 'node:url';
import { load } from 'cheerio';
import ejs from 'ejs';
import { count } from '../../../src/engine/text.ts';
import { layRack } from '../../../src/games/adagrams/rack.ts';
import { dealt, game, holding, NAMES } from './support.ts';

const root = fileURLToPath(new URL('../../../views', import.meta.url));

/** The board as a replay or a waiting seat gets it: with no locals for the controls. */
async function draw(match, seat, names = NAMES) {
  const locals = { board: game.present(match.view(seat), names), active: false, count };
  return load(await ejs.renderFile(`${root}/games/adagrams/board.ejs`, locals, { root }));
}

const texts = ($, selector) =>
  $(selector)
    .toArray()
    .map((element) => $(element).text().trim());

describe('the rack', () => {
  const letters = ({ tiles }) => tiles.map(({ letter }) => letter).join('');

  test('a draft spends one tile a letter, and is worth its score', () => {
    const { tiles, worth } = layRack('SREKNABEOU', [...'BANKERS']);
    expect(tiles.filter(({ used }) => !used).map(({ letter }) => letter)).toEqual([...'EOU']);
    expect(worth).toBe(21);
  });

  test('a letter with no tile left has no points, and the draft is worth nothing', () => {
    const { slots, worth } = layRack('SREKNABEOU', [...'BAA']);
    expect(slots.slice(0, 3).map(({ points }) => points)).toEqual([3, 1, null]);
    expect(worth).toBe(0);
  });

  test('each shuffle is another order of the same tiles, and a bad one is the order dealt', () => {
    const orders = ['0', '1', '2'].map((shuffles) => letters(layRack('ABCDEFGHIJ', [], shuffles)));
    expect(new Set(orders).size).toBe(3);
    for (const order of orders) expect([...order].sort().join('')).toBe('ABCDEFGHIJ');
    expect(letters(layRack('ABCDEFGHIJ', [], '<b>'))).toBe('ABCDEFGHIJ');
  });
});

test('a closed round shows the best everyday words, and a rarer one beside them', async () => {
  const $ = await draw(dealt('WAYJOIIIIE').play('way'), 0);
  expect(texts($, '.ada-best')[0]).toMatch(/^Best JAW 13 JAY 13 JOY 13 Rarer: JOEY 14$/);
});

test('a table shows who has played, and their words only once the round closes', async () => {
  const match = dealt('OIIIIIYJAW', { people: 3 }).play('way', 'jo');
  const waiting = await draw(match, 1);
  expect(texts(waiting, '.ada-people li')).toEqual([
    'Ada 0 played',
    'Bo 0 played',
    'Cy 0 thinking',
  ]);
  expect(waiting.html() + waiting.text()).not.toMatch(/WAY|JAW/);

  const closed = await draw(match.play('-'), 1);
  expect(texts(closed, '.ada-plays li')).toEqual(['Ada WAY 9', '★ Bo JO 9', 'Cy skipped']);
  expect(closed('button, input')).toHaveLength(0);
});

test('the end names the winning word and its player, whose name stays text', async () => {
  const match = dealt('WAYJOIIIII', { people: 2, rounds: 2 }).play('joy', 'a');
  const $ = await draw(holding('BANKERSIII', match).play('bank', 'bankers'), 0, ['Ada', '<i>Bo']);
  expect(texts($, '.ada-winner p')).toEqual([
    'BANKERS',
    '<i>Bo, for 21 points, with 8 for its length',
  ]);
  expect(texts($, '.ada-people li')).toEqual(['Ada 23 winner', '<i>Bo 22 finished']);
});
