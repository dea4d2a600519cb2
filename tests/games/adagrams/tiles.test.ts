import { english } from '../../../src/content/english/index.ts';
import { chanceFrom } from '../../../src/engine/chance.ts';
import { Match } from '../../../src/games/match.ts';
import { rules } from '../../../src/games/adagrams/rules.ts';
import { scoreOf } from '../../../src/games/adagrams/scoring.ts';
import { bestWords } from '../../../src/games/adagrams/search.ts';
import { drawHand } from '../../../src/games/adagrams/tiles.ts';
import { randomFor } from '../../support/random.ts';
import { game, packOf } from './support.ts';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const COPIES = [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1];
const POINTS = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];

const times = (text, letter) => [...text].filter((other) => other === letter).length;

describe('the draw', () => {
  const random = randomFor('draws');
  const hands = Array.from({ length: 3000 }, () => drawHand(random, english));

  test('a hand has ten tiles, and never more of a letter than the pool', () => {
    expect(hands.filter((hand) => !/^[A-Z]{10}$/.test(hand))).toEqual([]);
    const exceeds = (hand) => ALPHABET.some((letter, i) => times(hand, letter) > COPIES[i]);
    expect(hands.filter(exceeds)).toEqual([]);
  });

  test('letters come up as often as the pool of 98 holds them', () => {
    const drawn = hands.join('');
    const chiSquared = ALPHABET.reduce((sum, letter, i) => {
      const expected = (drawn.length * COPIES[i]) / 98;
      return sum + (times(drawn, letter) - expected) ** 2 / expected;
    }, 0);
    // The 99.9th percentile for 25 degrees of freedom.
    expect(chiSquared).toBeLessThan(52.6);
  });

  test('a hand that makes no everyday word is never dealt', () => {
    const pack = packOf({ common: ['ox'], rare: ['a'] });
    for (let seed = 0; seed < 20; seed++) {
      const { open } = rules.deal(rules.presets.classic, {
        chance: chanceFrom(`${seed}`),
        pack,
      });
      expect([...open.hand]).toEqual(expect.arrayContaining(['O', 'X']));
    }
  });

  test.each([[[]], [['jazz']], [['abbreviation']]])(
    'a pack whose everyday words are %j, which no hand makes, fails with the reason',
    (common) => {
      const pack = { ...packOf({ common }), name: 'spellings' };
      expect(() => new Match(game, { pack })).toThrow(
        /cannot deal from the pack "spellings": none of \d+ hands made one of its everyday words/,
      );
    },
  );

  test('one puzzle deals the same five hands, whatever is played and however many sit', () => {
    const handsOf = (people, choose) => {
      const match = new Match(game, { preset: 'freestyle', people });
      while (!match.outcome) match.play(choose(match.view().open.hand));
      return match.view().closed.map(({ hand }) => hand);
    };
    const alone = handsOf(1, () => '-');
    expect(new Set(alone).size).toBe(5);
    expect(handsOf(3, (hand) => hand)).toEqual(alone);
  });
});

describe('scoring', () => {
  test('each letter has its points', () => {
    expect(ALPHABET.map((letter) => scoreOf(letter, english))).toEqual(POINTS);
  });

  test.each([
    ['FIZZ', 25],
    ['STATION', 15],
    ['BANKERS', 21],
    ['WAY', 9],
    ['JO', 9],
    ['NATION', 6],
    ['RELATIONS', 17],
    ['TOLERATION', 18],
  ])('%s scores %i', (word, score) => expect(scoreOf(word, english)).toBe(score));
});

describe('the best words', () => {
  test('a rarer word is named only if it outscores every everyday one', () => {
    const common = ['a', 'away', 'jaw', 'joy', 'way', 'yaw'];
    const named = (rare) => bestWords('WAYJOEEIIT', packOf({ common, rare }));
    expect(named(['jo', 'jow'])).toEqual({ everyday: ['JAW', 'JOY', 'WAY'], rare: null });
    expect(named(['jo', 'joey']).rare).toBe('JOEY');
  });

  test('they score what a tile-by-tile search of the whole list finds', () => {
    const { words } = english;
    const score = (word, hand) => {
      const tiles = [...hand];
      let points = word.length > 6 ? 8 : 0;
      for (const letter of word) {
        if (!tiles.includes(letter)) return 0;
        tiles.splice(tiles.indexOf(letter), 1);
        points += POINTS[ALPHABET.indexOf(letter)];
      }
      return points;
    };
    const highest = (list, hand) =>
      list.reduce((most, word) => Math.max(most, score(word.toUpperCase(), hand)), 0);

    for (let seed = 0; seed < 8; seed++) {
      const hand = drawHand(randomFor(seed), english);
      const { everyday, rare } = bestWords(hand, english);
      expect(score(everyday[0], hand)).toBe(highest(words.common, hand));
      expect(score(rare ?? everyday[0], hand)).toBe(
        highest([...words.common, ...words.rare], hand),
      );
    }
  });
});
