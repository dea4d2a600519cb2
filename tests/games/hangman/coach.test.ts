import { englishEditions } from '../../../src/content/english/index.ts';
import { turnsOf } from '../../../src/engine/turns.ts';
import { Match } from '../../../src/games/match.ts';
import { forecast } from '../../../src/games/hangman/coach/forecast.ts';
import { chancesOfBeingLargest } from '../../../src/games/hangman/coach/odds.ts';
import { positionOf } from '../../../src/games/hangman/coach/position.ts';
import { hangman } from '../../../src/games/hangman/index.ts';
import { randomFor } from '../../support/random.ts';
import { say, worded } from '../../support/wording.ts';
import { boardOf, common, hintFor, onWholeList, packOf, reviewOf, shown } from './support.ts';

/** The misses in a real game that opens with a letter, and goes on with the likeliest. */
function playOut(match, list, first) {
  for (match.play(first); !match.outcome;) {
    const letters = match.log.map(({ move }) => move).join('');
    const fitting = list.filter((word) => shown(word, letters) === match.view().pattern);
    const uses = (letter) => fitting.filter((word) => word.includes(letter)).length;
    const open = [...'abcdefghijklmnopqrstuvwxyz'].filter((letter) => !letters.includes(letter));
    match.play(open.sort((a, b) => uses(b) - uses(a))[0]);
  }
  return match.log.filter(({ feedback }) => !feedback.hit).length;
}

const fourLetters = common.filter((word) => word.length === 4);
const someWords = (seed) => randomFor(seed).shuffle(fourLetters).slice(0, 30);
const opening = (list, adversary) =>
  positionOf(onWholeList(list, { adversary }).view(), packOf(list));

describe('a forecast', () => {
  test.each(['evil', 'diabolical'])('on a whole list is just what %s then forces', (adversary) => {
    for (const list of [1, 2, 3, 4].map(someWords)) {
      for (const letter of 'estb') {
        const real = playOut(onWholeList(list, { adversary }), list, letter);
        expect(forecast(opening(list, adversary), letter).misses).toBeCloseTo(real);
      }
    }
  });

  test('against honest is the mean over every word that could have been picked', () => {
    const list = someWords(5);
    const total = list.reduce((sum, word) => sum + playOut(onWholeList([word]), list, 't'), 0);
    expect(forecast(opening(list, 'honest'), 't').misses).toBeCloseTo(total / list.length);
  });

  test('weighs families by how often each is the largest, over every part that could be dealt', () => {
    // A tie goes to the miss, and then to the later place.
    const families = [
      { places: 2, size: 4 },
      { places: 1, size: 3 },
      { places: 0, size: 2 },
    ];
    const owners = families.flatMap(({ size }, family) => Array(size).fill(family));
    const wins = [0, 0, 0];
    for (let part = 1; part < 2 ** owners.length; part++) {
      const dealt = owners.filter((_, word) => part & (1 << word));
      const sizes = families.map((_, family) => dealt.filter((owner) => owner === family).length);
      wins[sizes.lastIndexOf(Math.max(...sizes))] += 0.5 ** dealt.length;
    }
    const total = wins[0] + wins[1] + wins[2];
    expect(chancesOfBeingLargest(families, 1 / 3)).toEqual(
      wins.map((weight) => expect.closeTo(weight / total, 9)),
    );
  });
});

describe('a hint', () => {
  test('on stop, spot and milk is a letter that corners evil without a miss', () => {
    const list = ['stop', 'spot', 'milk'];
    const match = onWholeList(list);
    while (!match.outcome) match.play(hintFor(match).move);
    expect(match.outcome[0].score).toBe(260);
  });

  test('beats the likeliest letter where that walks into a trap', () => {
    const list = englishEditions[0].words.common.filter((word) => word.length === 7);
    const match = onWholeList(list);
    while (!match.outcome) match.play(hintFor(match).move);
    const misses = match.log.filter(({ feedback }) => !feedback.hit).length;
    expect(misses).toBeLessThan(playOut(onWholeList(list), list, 'e'));
  });

  test('nudges with the count, the kind of letter and its place', () => {
    const list = ['bat', 'cat', 'ham'];
    expect(hintFor(onWholeList(list))).toEqual({
      nudge:
        '3 words on the game’s list have 3 letters. You can guess without risk: a vowel is in every one. Look at place 2.',
      move: 'a',
      why: 'A is in all 3 listed words that fit, so it cannot miss.',
    });
  });

  test('says "the letter I", which alone would read as the coach speaking', () => {
    expect(hintFor(onWholeList(['bit', 'fin'])).why).toBe(
      'The letter I is in both listed words that fit, so it cannot miss.',
    );
    expect(hintFor(onWholeList(['is']).play('s')).why).toBe(
      'Only one listed word still fits, and it has the letter I in it.',
    );
  });

  test('does not call the last vowel a vowel, which would name it', () => {
    const list = ['bus', 'cup'];
    expect(hintFor(onWholeList(list).play(...'aeio')).nudge).not.toMatch(/vowel/);
  });

  test('sets its count beside the curtain’s, when the two differ', () => {
    const match = new Match(hangman, { options: { curtain: 'on' } }).play('e');
    const [, size] = /(\d+) words in play/.exec(say(boardOf(match).status));
    expect(hintFor(match).nudge).toContain(`still fit. The computer has ${size} of them in play`);
    expect(reviewOf(match.resign()).verdicts[0].possible).toContain(`had ${size} of them in play`);
    expect(hintFor(new Match(hangman).play('e')).nudge).not.toContain('in play');
  });

  test('never names a letter in its nudge', () => {
    const match = new Match(hangman, { options: { length: '5' } });
    while (!match.outcome) {
      const { nudge, move } = hintFor(match);
      expect(nudge).not.toMatch(/\b[A-Z]+\b/);
      match.play(move);
    }
  });
});

test('a letter that cannot miss is the hint, is graded best and heads the table', () => {
  const [pack] = englishEditions;
  const setup = { seed: 'a', pack, rulesVersion: 1, options: { lives: '12' } };
  // Every word left is -U--ING, where the likeliest letters walk into a trap that the coach can see.
  const match = new Match(hangman, setup).play(...'erstlnigoa');
  expect(hintFor(match).why).toBe('U is in all 20 listed words that fit, so it cannot miss.');

  const turns = turnsOf(match.play('u').referee, match.first, match.log, 0).slice(-1);
  const { verdicts, summary } = worded(hangman.coach.review(turns, match.view(), pack));
  expect(verdicts[0]).toMatchObject({ grade: 'best', best: null });
  expect(verdicts[0].detail.letters[0]).toMatchObject({ letter: 'U', mark: 'you' });
  expect(summary.luck).toMatch(/as usual/);
});

describe('a review', () => {
  const RHYMES = ['bill', 'fill', 'hill', 'mill'];

  test('shows the families, the words dodged and the letter that would have cornered it', () => {
    const list = ['stop', 'spot', 'milk'];
    const [verdict] = reviewOf(onWholeList(list).play('m').resign()).verdicts;
    expect(verdict).toMatchObject({
      possible: '3 words on the game’s list fitted, and 2 after this guess.',
      grade: 'inaccuracy',
      best: 'o',
      why: 'M was in 1 of the 3 words, but O was in 2 and would have saved about 1 miss.',
    });
    expect(verdict.detail.families).toMatchObject([
      { pattern: '----', size: 2, width: 100, kept: true, miss: true },
      { pattern: 'M---', size: 1, width: 50, kept: false, miss: false },
    ]);
    expect(verdict.detail.samples[0]).toMatchObject({
      heading: 'Words that it dodged',
      words: [
        {
          word: 'milk',
          pieces: [
            { text: 'm', guessed: true },
            { text: 'ilk', guessed: false },
          ],
        },
      ],
    });
  });

  test('calls a letter that no word holds a blunder, and a toss-up luck, which skill leaves out', () => {
    const { verdicts, skill } = reviewOf(onWholeList(RHYMES).play(...'ilzbfhm'));
    expect(verdicts.map(({ grade }) => grade).join(' ')).toBe(
      'best best blunder luck luck luck best',
    );
    expect(skill).toBe(75);
    expect(verdicts.map(({ estimate }) => estimate).slice(-2)).toEqual([true, false]);
  });

  test('grades a guess alike whether it hit or missed, and puts the difference down to luck', () => {
    const [hit, miss] = ['bill', 'mill'].map((word) => {
      const match = onWholeList(RHYMES, { adversary: 'honest' });
      match.state = match.first = { ...match.first, word };
      return reviewOf(match.play(...'ilb').resign());
    });
    expect(hit.verdicts.at(-1).grade).toBe(miss.verdicts.at(-1).grade);
    // The four words cost 0, 1, 2 and 3 misses.
    expect(hit.summary.luck).toMatch(/saved you an estimated 1.5 misses/);
    expect(miss.summary.luck).toMatch(/cost you an estimated 0.5 misses/);
  });

  test('does not blame luck for what diabolical does in every deal', () => {
    const list = randomFor('luck').shuffle(fourLetters).slice(0, 120);
    const config = { adversary: 'diabolical', length: 4, lives: 26, curtain: false };
    const lucks = Array.from({ length: 30 }, (_, seed) => {
      const match = new Match(hangman, { config, pack: packOf(list), seed: `${seed}` });
      playOut(match, list, 'e');
      const [, verb, misses = 0] =
        /(saved|cost) \D+([\d.]+)/.exec(reviewOf(match).summary.luck) ?? [];
      return verb === 'cost' ? -misses : +misses;
    });
    expect(Math.abs(lucks.reduce((sum, luck) => sum + luck) / lucks.length)).toBeLessThan(0.4);
  });
});
