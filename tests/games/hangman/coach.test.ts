import { turnsOf } from '../../../src/engine/turns.ts';
import { Match } from '../../../src/games/match.ts';
import { forecast } from '../../../src/games/hangman/coach/forecast.ts';
import { chancesOfBeingLargest } from '../../../src/games/hangman/coach/odds.ts';
import { positionOf } from '../../../src/games/hangman/coach/position.ts';
import { randomFor } from '../../support/random.ts';
import { common, game, gameOn, onWholeList, shown } from './support.ts';

const hint = (match, list) => game.coach.hint(match.view(), { common: list });

function review(match, list) {
  const turns = turnsOf(match.referee, match.first, match.log, 0);
  return game.coach.review(turns, match.view(), { common: list });
}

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
  positionOf(onWholeList(list, { adversary }).view(), { common: list });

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
    while (!match.outcome) match.play(hint(match, list).move);
    expect(match.outcome[0].score).toBe(260);
  });

  test('beats the likeliest letter where that walks into a trap', () => {
    const list = common.filter((word) => word.length === 7);
    const match = onWholeList(list);
    while (!match.outcome) match.play(hint(match, list).move);
    const misses = match.log.filter(({ feedback }) => !feedback.hit).length;
    expect(misses).toBeLessThan(playOut(onWholeList(list), list, 'e'));
  });

  test('nudges with the count, the kind of letter and its place', () => {
    const list = ['bat', 'cat', 'ham'];
    expect(hint(onWholeList(list), list)).toEqual({
      nudge:
        '3 everyday words have 3 letters. You can guess without risk: a vowel is in every one. Look at place 2.',
      move: 'a',
      why: 'A is in all 3 words that fit, so it cannot miss.',
    });
  });

  test('does not call the last vowel a vowel, which would name it', () => {
    const list = ['bus', 'cup'];
    expect(hint(onWholeList(list).play(...'aeio'), list).nudge).not.toMatch(/vowel/);
  });

  test('never names a letter in its nudge', () => {
    const match = new Match(game, { options: { length: '5' } });
    while (!match.outcome) {
      const { nudge, move } = hint(match, common);
      expect(nudge).not.toMatch(/\b[A-Z]+\b/);
      match.play(move);
    }
  });
});

describe('a review', () => {
  const RHYMES = ['bill', 'fill', 'hill', 'mill'];

  test('shows the families, the words dodged and the letter that would have cornered it', () => {
    const list = ['stop', 'spot', 'milk'];
    const [verdict] = review(onWholeList(list).play('m').resign(), list).verdicts;
    expect(verdict).toMatchObject({
      possible: '3 everyday words fitted, and 2 after this guess.',
      grade: 'inaccuracy',
      best: 'o',
      why: 'M was in 1 of the 3 words, but O was in 2 and would have saved about 1 miss.',
    });
    expect(verdict.detail.families).toEqual([
      { pattern: '----', size: 2, kept: true, miss: true },
      { pattern: 'M---', size: 1, kept: false, miss: false },
    ]);
    expect(verdict.detail.samples[0]).toMatchObject({
      heading: 'Words that it dodged',
      words: [['', 'm', 'ilk']],
    });
  });

  test('calls a letter that no word holds a blunder, and a toss-up luck, which skill leaves out', () => {
    const { verdicts, skill } = review(onWholeList(RHYMES).play(...'ilzbfhm'), RHYMES);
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
      return review(match.play(...'ilb').resign(), RHYMES);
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
      const match = new Match(gameOn(list), { config, seed: `${seed}` });
      playOut(match, list, 'e');
      const [, verb, misses = 0] =
        /(saved|cost) \D+([\d.]+)/.exec(review(match, list).summary.luck) ?? [];
      return verb === 'cost' ? -misses : +misses;
    });
    expect(Math.abs(lucks.reduce((sum, luck) => sum + luck) / lucks.length)).toBeLessThan(0.4);
  });
});
