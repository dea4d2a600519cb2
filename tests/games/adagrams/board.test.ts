import { english, englishEditions } from '../../../src/content/english/index.ts';
import { layRack } from '../../../src/games/adagrams/rack.ts';
import { dealt, draw, drawRules, holding, texts } from './support.ts';

describe('the rack', () => {
  const rackOf = (hand, word, query = {}) =>
    layRack(hand, { characters: [...word], query }, english);
  const letters = ({ tiles }) => tiles.map(({ letter }) => letter).join('');

  test('a draft spends one tile a letter, and is worth its score', () => {
    const { tiles, worth } = rackOf('SREKNABEOU', 'BANKERS');
    expect(tiles.filter(({ used }) => !used).map(({ letter }) => letter)).toEqual([...'EOU']);
    expect(worth).toBe(21);
  });

  test('a letter with no tile left has no points, and the draft is worth nothing', () => {
    const { slots, worth } = rackOf('SREKNABEOU', 'BAA');
    expect(slots.slice(0, 3).map(({ points }) => points)).toEqual([3, 1, null]);
    expect(worth).toBe(0);
  });

  test('each shuffle is another order of the same tiles, and a bad one is the order dealt', () => {
    const orders = ['0', '1', '2'].map((shuffle) => letters(rackOf('ABCDEFGHIJ', '', { shuffle })));
    expect(new Set(orders).size).toBe(3);
    for (const order of orders) expect([...order].sort().join('')).toBe('ABCDEFGHIJ');
    expect(letters(rackOf('ABCDEFGHIJ', '', { shuffle: '<b>' }))).toBe('ABCDEFGHIJ');
  });

  test('the keys carry the order of the tiles, and Shuffle asks for the next', () => {
    const orders = (query) => {
      const $ = draw(dealt('ABCDEFGHIJ'), 0, { draft: { characters: [], query } });
      return [$('[name="order"]').val(), $('#shuffle').attr('value')];
    };
    expect(orders({})).toEqual(['0', '1']);
    expect(orders({ order: '2' })).toEqual(['2', '3']);
    expect(orders({ order: '2', shuffle: '3' })).toEqual(['3', '4']);
  });
});

test('a closed round shows the best everyday words, and a rarer one beside them', () => {
  const $ = draw(dealt('WAYJOIIIIE', { pack: englishEditions[0] }).play('way'), 0);
  expect(texts($, '.ada-best')[0]).toMatch(/^Best everyday JAW 13 JAY 13 JOY 13 Rare: JOEY 14$/);
});

test('a table shows who has played, and their words only once the round closes', () => {
  const match = dealt('OIIIIIYJAW', { people: 3 }).play('way', 'jo');
  const waiting = draw(match, 1);
  expect(texts(waiting, '.ada-people li')).toEqual([
    'Ada 0 played',
    'Bo 0 played',
    'Cy 0 thinking',
  ]);
  expect(waiting.html() + waiting.text()).not.toMatch(/WAY|JAW/);

  const closed = draw(match.play('-'), 1);
  expect(texts(closed, '.ada-plays li')).toEqual(['Ada WAY 9', '★ Bo JO 9', 'Cy skipped']);
  expect(closed('button, input')).toHaveLength(0);
});

test('each word on the sheet links to its meaning, but no mere string of tiles does', () => {
  const match = dealt('WAYJOIIIIE', { preset: 'freestyle', people: 3, pack: englishEditions[0] });
  const $ = draw(match.play('way', 'woe', 'jwy'), 0);
  expect([...$('a.word')].map(({ attribs }) => attribs.href)).toEqual(
    ['way', 'way', 'woe', 'jaw', 'jay', 'joy', 'joey'].map((word) => `/words/${word}`),
  );
  expect(draw(match, 2)('.ada-link')).toHaveLength(0);
});

test('the end names the winning word and its player, whose name stays text', () => {
  const match = dealt('WAYJOIIIII', { people: 2, rounds: 2 }).play('joy', 'a');
  const $ = draw(holding('BANKERSIII', match).play('bank', 'bankers'), 0, {
    names: ['Ada', '<i>Bo'],
  });
  expect(texts($, '.ada-winner :is(a, p)')).toEqual([
    'BANKERS',
    '<i>Bo, for 21 points, with 8 for its length',
  ]);
  expect(texts($, '.ada-people li')).toEqual(['Ada 23 winner', '<i>Bo 22 finished']);
});

test('the rules score their example, and list what each letter is worth', () => {
  const $ = drawRules(english);
  expect(texts($, '.ada-example li')).toEqual([
    'KEROBSANUI',
    'BRAKEOSNUI 11 points',
    'BANKERSOUI 21 points',
  ]);
  expect(texts($, 'tbody tr > *').join(', ')).toBe(
    'A E I O U L N R S T, 1, D G, 2, B C M P, 3, F H V W Y, 4, K, 5, J X, 8, Q Z, 10',
  );
});
