import { english, englishEditions } from '../../../src/content/english/index.ts';
import { chanceFrom } from '../../../src/engine/chance.ts';
import { hangman } from '../../../src/games/hangman/index.ts';
import { sensiblePlayer } from '../../../src/games/hangman/sensible-player.ts';
import { Match } from '../../../src/games/match.ts';
import { randomFor } from '../../support/random.ts';
import { packOf, shown } from './support.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** Guesses the letter that is in most of the answers that fit. Gives the word that it ends on. */
function wordMet(match) {
  let fitting = english.words.answers.filter((word) => word.length === match.config.length);
  for (let guessed = ''; !match.outcome;) {
    const open = LETTERS.filter((letter) => !guessed.includes(letter));
    const uses = open.map((letter) => fitting.filter((word) => word.includes(letter)).length);
    const letter = open[uses.indexOf(Math.max(...uses))];
    const { pattern } = match.play(letter).view();
    guessed += letter;
    const agrees = new RegExp(`^${pattern.replaceAll('-', `[^${guessed}]`)}$`);
    fitting = fitting.filter((word) => agrees.test(word));
  }
  return match.view().end.word;
}

function daily(seed) {
  const config = hangman.dailyConfig(chanceFrom(seed)('daily'), english);
  return new Match(hangman, { config, seed });
}

describe('the daily', () => {
  test('meets 250 answers in a year, of 4 to 10 letters, with no ending above 15%', () => {
    const words = Array.from({ length: 365 }, (_, day) => wordMet(daily(`${day}`)));
    const endings = {};
    for (const word of words) endings[word.slice(-3)] = (endings[word.slice(-3)] ?? 0) + 1;
    expect(new Set(words).size).toBeGreaterThanOrEqual(250);
    expect(Math.max(...Object.values(endings)) / 365).toBeLessThanOrEqual(0.15);
    expect(new Set(words.map(({ length }) => length))).toEqual(new Set([4, 5, 6, 7, 8, 9, 10]));
  });

  test('has a par that a win within its lives can score, and that is lower for a short word', () => {
    const days = Array.from({ length: 40 }, (_, day) => {
      const { config } = daily(`${day}`);
      const par = hangman.parFor(config, { chance: chanceFrom(`${day}`), pack: english });
      expect(par).toBeGreaterThan(10 * (26 - config.lives));
      expect(par).toBeLessThanOrEqual(260);
      return { par, length: config.length };
    });
    const mean = (some) => some.reduce((sum, { par }) => sum + par, 0) / some.length;
    expect(mean(days.filter(({ length }) => length <= 5))).toBeLessThan(
      mean(days.filter(({ length }) => length >= 8)),
    );
  });
});

describe('a deal', () => {
  test('is not a word that common letters cannot find within the lives', () => {
    const pack = packOf(['station', 'zzzqqqx']);
    const words = (rulesVersion) =>
      Array.from({ length: 20 }, (_, seed) => {
        return new Match(hangman, { preset: 'honest', pack, rulesVersion, seed: `${seed}` }).state
          .word;
      });
    expect(words(1)).toContain('zzzqqqx');
    expect(words(2)).not.toContain('zzzqqqx');
  });

  test('is made even from a list with no fair word', () => {
    const match = new Match(hangman, { preset: 'honest', pack: packOf(['zzzqqqx']) });
    expect(match.play(...'zqx').outcome[0].result).toBe('won');
  });

  test.each(['evil', 'honest', 'diabolical'])(
    'of %s is the same whatever lives are typed',
    (preset) => {
      for (const seed of 'abc') {
        const [few, many] = ['1', '26'].map(
          (lives) => new Match(hangman, { preset, seed, options: { lives } }).state,
        );
        expect([few.cut, few.word]).toEqual([many.cut, many.word]);
      }
    },
  );

  test.each(['evil', 'honest', 'diabolical'])(
    'of %s is won by nine sensible players in ten',
    (preset) => {
      const wins = Array.from({ length: 50 }, (_, seed) => {
        const match = new Match(hangman, { preset, seed: `${seed}` });
        const guess = sensiblePlayer(english, randomFor(seed));
        while (!match.outcome) {
          match.play(guess(match.view().pattern, match.log.map(({ move }) => move).join('')));
        }
        return match.outcome[0].result;
      }).filter((result) => result === 'won');
      expect(wins.length).toBeGreaterThanOrEqual(45);
    },
  );

  test('takes its words from the answers, and from the common words only for a length that they lack', () => {
    const pack = {
      ...packOf([]),
      words: { common: ['at', 'cat', 'cats', 'cart'], answers: ['cat', 'cart'] },
    };
    const dealt = (length) =>
      new Set(
        LETTERS.map(
          (seed) =>
            new Match(hangman, { preset: 'honest', seed, pack, options: { length } }).state.word,
        ),
      );
    expect([dealt('4'), dealt('2')]).toEqual([new Set(['cart']), new Set(['at'])]);
  });

  test('of version 1 still plays on a third of its edition', () => {
    const [pack] = englishEditions;
    const match = new Match(hangman, { pack, rulesVersion: 1, options: { curtain: 'on' } });
    const { pattern, sortings } = match.play('e').view();
    const fitting = pack.words.common.filter((word) => shown(word, 'e') === pattern);
    expect(sortings[0].families[0].size / fitting.length).toBeCloseTo(1 / 3, 1);
  });
});
