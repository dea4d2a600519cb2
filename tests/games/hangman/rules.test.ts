import { blockedWords } from '../../../src/content/english/blocked-words.ts';
import { english } from '../../../src/content/english/index.ts';
import { Match } from '../../../src/games/match.ts';
import { hangman } from '../../../src/games/hangman/index.ts';
import { lengthsOf, wordsOfLength } from '../../../src/games/hangman/lexicon.ts';
import { randomFor } from '../../support/random.ts';
import { worded } from '../../support/wording.ts';
import { move } from './specimen.ts';
import { common, onWholeList, packOf, shown } from './support.ts';

const PRESETS = ['evil', 'honest', 'diabolical'];

function playOut(match, random, afterMove = () => {}) {
  while (!match.outcome) afterMove(match.play(move(match.view(), random)).view());
  return match;
}

describe('the evil adversary', () => {
  test.each([
    ['the largest family', ['barn', 'cart', 'dusk', 'mint', 'mist', 'play'], 'a', '----'],
    ['a hit, if that family is largest', ['bat', 'cat', 'dog'], 'a', '-a-'],
    ['the miss, in a tie with a hit', ['bat', 'cat', 'dog', 'fog'], 'a', '---'],
    ['one letter, in a tie with two', ['else', 'tree', 'echo'], 'e', 'e---'],
    ['the first pattern, in any other tie', ['ask', 'cat', 'tea'], 'a', '--a'],
  ])('keeps %s', (_, list, letter, pattern) => {
    for (const order of [list, list.toReversed()]) {
      expect(onWholeList(order).play(letter).view().pattern).toBe(pattern);
    }
  });

  test.each([3, 5, 8, 12])('keeps a largest family of %i-letter words at every turn', (length) => {
    const list = common.filter((word) => word.length === length);
    for (let seed = 0; seed < 5; seed++) {
      let possible = list;
      playOut(onWholeList(list), randomFor(seed), ({ turns, pattern, sortings }) => {
        const letters = turns.map(({ letter }) => letter).join('');
        const patterns = possible.map((word) => shown(word, letters));
        const sizes = {};
        for (const each of patterns) sizes[each] = (sizes[each] ?? 0) + 1;
        expect(sizes[pattern]).toBe(Math.max(...Object.values(sizes)));

        const { families, rest } = sortings.at(-1);
        for (const family of families) expect(family.size).toBe(sizes[family.pattern]);
        expect(families.length + rest.families).toBe(Object.keys(sizes).length);
        expect(families.reduce((sum, { size }) => sum + size, rest.size)).toBe(possible.length);
        possible = possible.filter((_, index) => patterns[index] === pattern);
      });
    }
  });
});

describe.each(PRESETS)('%s', (preset) => {
  const games = (lives) =>
    lengthsOf(english).flatMap((length) =>
      ['a', 'b'].map((seed) => {
        const match = new Match(hangman, { preset, seed, options: { length: `${length}`, lives } });
        return playOut(match, randomFor(seed + length));
      }),
    );

  test('the word shown at the end is a common one that fits every answer given', () => {
    for (const match of games('5')) {
      const { end, turns, sortings } = match.view();
      expect(common).toContain(end.word);
      let letters = '';
      turns.forEach(({ letter, pattern }, turn) => {
        expect(shown(end.word, (letters += letter))).toBe(pattern);
        expect(sortings[turn].families.map((family) => family.pattern)).toContain(pattern);
      });
    }
  });

  test('with 26 lives the player always wins', () => {
    for (const { outcome } of games('26')) expect(outcome[0].result).toBe('won');
  });
});

test('the honest adversary keeps the word that it dealt', () => {
  for (let seed = 0; seed < 20; seed++) {
    const match = playOut(
      new Match(hangman, { preset: 'honest', seed: `${seed}` }),
      randomFor(seed),
    );
    expect(match.view().end.word).toBe(match.first.word);
  }
});

test('no blocked word is a candidate', () => {
  const blocked = blockedWords();
  const candidates = lengthsOf(english).flatMap((length) => wordsOfLength(english, length));
  expect(candidates.length).toBeGreaterThanOrEqual(english.words.answers.length);
  expect(candidates.filter(({ word }) => blocked.has(word))).toEqual([]);
});

describe('the seeded part of the list', () => {
  const wordsInPlay = (match) => {
    const [{ families, rest }] = match.play('e').view().sortings;
    return families.reduce((sum, { size }) => sum + size, rest.size);
  };

  test.each([
    ['evil', 35],
    ['diabolical', 50],
  ])('has for %s about %i words, and differs from deal to deal', (preset, about) => {
    const sizes = [...'abcde'].map((seed) =>
      wordsInPlay(new Match(hangman, { preset, seed, options: { length: '7', curtain: 'on' } })),
    );
    for (const size of sizes) expect(size / about).toBeCloseTo(1, 0);
    expect(new Set(sizes).size).toBeGreaterThan(2);
  });

  test('is never empty, even where a length has one word', () => {
    for (let seed = 0; seed < 50; seed++) {
      const options = { length: '3', curtain: 'on' };
      expect(
        wordsInPlay(new Match(hangman, { seed: `${seed}`, options, pack: packOf(['cat']) })),
      ).toBe(1);
    }
  });
});

describe('a guess', () => {
  test.each([
    ['', 'Guess a letter from A to Z.'],
    ['7', '7 isn’t in this game. Use the letters A to Z.'],
    ['é', 'é isn’t in this game. Use the letters A to Z.'],
    ['ñ', 'ñ isn’t in this game. Use the letters A to Z.'],
    ['ф', 'ф is from another alphabet. Switch your keyboard to one with the letters A to Z.'],
    ['ε', 'ε is from another alphabet. Switch your keyboard to one with the letters A to Z.'],
    ['ש', 'ש is from another alphabet. Switch your keyboard to one with the letters A to Z.'],
    ['cat', 'Guess one letter at a time.'],
    ['a b', 'Guess one letter at a time.'],
    ['C', 'You have already tried C. Pick another letter.'],
    ['x', 'You have already tried X. Pick another letter.'],
  ])('%j is refused at no cost', (text, reason) => {
    const match = onWholeList(['cat']).play('c', 'x');
    expect(worded(match.attempt(text))).toEqual({ ok: false, reason });
    expect(match.view().turns).toHaveLength(2);
  });

  test('uncovers every place of its letter', () => {
    const { log } = onWholeList(['banana']).play('A', 'z');
    expect(log.map(({ move, feedback }) => [move, feedback])).toEqual([
      ['a', { hit: true, pattern: '-a-a-a' }],
      ['z', { hit: false, pattern: '-a-a-a' }],
    ]);
  });
});

test.each([
  ['cat', 260],
  ['xcyazt', 230],
])('finding CAT by %s scores %i', (letters, score) => {
  const { outcome } = onWholeList(['cat']).play(...letters);
  expect(outcome).toEqual([{ result: 'won', score, guesses: letters.length }]);
});

test('the miss that takes the last life loses, and only then are word and families shown', () => {
  const match = onWholeList(['cat'], { lives: 3, curtain: false }).play(...'xyc');
  expect(match.view()).toMatchObject({ end: null, sortings: null });
  match.play('z');
  expect(match.outcome).toEqual([{ result: 'lost', score: 0 }]);
  expect(match.view().end).toEqual({ word: 'cat', how: 'hanged' });
  expect(match.view().sortings).toHaveLength(4);
});
