import { english, englishEditions } from '../../../src/content/english/index.ts';
import { turnsOf } from '../../../src/engine/turns.ts';
import { Match } from '../../../src/games/match.ts';
import { averageHand } from '../../../src/games/adagrams/coach/review.ts';
import { scoreOf } from '../../../src/games/adagrams/scoring.ts';
import { worded } from '../../support/wording.ts';
import { everydayWords } from './by-hand.ts';
import { dealt, game, packOf } from './support.ts';

const HAND = 'BANKERSUUZ';
const SMALL = {
  common: ['an', 'ban', 'bank', 'banker', 'bankers', 'banks', 'bare', 'bar', 'run', 'zebra'],
  rare: [],
};

/** Reviews a word played on a known hand. */
function reviewOf(move, { list = SMALL, hand = HAND, ...setup } = {}) {
  const view = dealt(hand, setup).view();
  const { verdicts, ...rest } = worded(
    game.coach.review([{ before: view, move }], view, packOf(list)),
  );
  return { ...verdicts[0], ...rest };
}

test('no everyday word outscores the hint, and the nudge does not name it', () => {
  const match = new Match(game, { options: { rounds: '10' } });
  while (!match.outcome) {
    const { move, nudge } = worded(game.coach.hint(match.view(), english));
    expect(scoreOf(move, english)).toBe(everydayWords(match.view().open.hand, english)[0].score);
    expect(nudge).not.toContain(move);
    match.play(move);
  }
});

test('a nudge gives the length, the score and an ending to set aside', () => {
  expect(worded(game.coach.hint(dealt(HAND).view(), packOf(SMALL))).nudge).toBe(
    'The best everyday word here has 7 letters and scores 21. Set aside the ending -ERS, and see what the other tiles make.',
  );
});

test('in freestyle the best play is all ten tiles, as a word if they make one', () => {
  const hint = (hand) => game.coach.hint(dealt(hand, { preset: 'freestyle' }).view(), english);
  expect(hint(HAND).move).toBe('ABEKNRSUUZ');
  expect(hint('DNUORGKCAB').move).toBe('BACKGROUND');
  expect(reviewOf('BANKERS', { preset: 'freestyle' })).toMatchObject({
    grade: 'inaccuracy',
    why: 'Any string counts in freestyle, so leaving U, U and Z on the rack cost 12 points.',
  });
});

test.each([
  ['BANKERS', 'best', 'No everyday word in this hand scores more than BANKERS.'],
  ['ZEBRA', 'good', 'BANKERS is long enough for the 8-point bonus, and would have scored 5 more.'],
  ['BANKER', 'inaccuracy', 'Adding S to BANKER makes BANKERS, for 9 more points.'],
  [
    'BARE',
    'mistake',
    'Adding N, K and S to BARE and rearranging makes BANKERS, for 15 more points.',
  ],
  [null, 'blunder', 'A skip scores nothing, and BANKERS would have scored 21.'],
])('against BANKERS for 21, %s is graded %s', (move, grade, why) => {
  expect(reviewOf(move)).toMatchObject({ grade, why, estimate: false });
});

test('a review counts the better words, and names those one tile away', () => {
  const { possible, detail, skill } = reviewOf('BANK');
  expect(possible).toBe('The hand made 10 everyday words, and 4 scored more than yours.');
  expect(detail.upgrades).toEqual([{ tile: 'S', word: 'BANKS', score: 11 }]);
  expect(detail.byLength.map(({ word }) => word).join(' ')).toBe(
    'BANKERS BANKER ZEBRA BANK BAN AN',
  );
  expect(skill).toBe(Math.round((100 * 10) / 21));
});

test('a word that ties with the best is not shown up by it', () => {
  const { best, detail } = reviewOf('BAR', { list: { common: ['ban', 'bar'], rare: [] } });
  expect(best).toBeNull();
  expect([...detail.lines, ...detail.byLength].map(({ word }) => word)).toEqual(['BAR', 'BAR']);
});

test('a rare word is shown but not asked for, and playing it earns no more than full marks', () => {
  const list = { common: ['bank'], rare: ['zebus'] };
  const everyday = reviewOf('BANK', { list });
  expect(everyday.grade).toBe('best');
  expect(everyday.detail.lines.map(({ word }) => word)).toEqual(['BANK', 'ZEBUS']);
  expect(reviewOf('ZEBUS', { list })).toMatchObject({ grade: 'best', skill: 100 });
});

test('luck is the hand against an average hand, whatever was played', () => {
  const luck = 'Your hand offered 21 points, 5 more than the 16 to expect from an average one.';
  expect(reviewOf('AN').summary.luck).toBe(luck);
  expect(reviewOf('BANKERS').summary.luck).toBe(luck);
});

test('the average hand is known for every English edition, and assumed for no other', () => {
  const { classic } = game.rules.presets;
  for (const pack of englishEditions) expect(averageHand(classic, pack)).not.toBeNull();
  expect(averageHand(classic, { name: 'en', edition: englishEditions.length + 1 })).toBeNull();
});

test('an average freestyle hand is ten of the pool’s 187 points in 98 tiles, and the bonus', () => {
  expect(averageHand(game.rules.presets.freestyle, english)).toBeCloseTo((10 * 187) / 98 + 8, 1);
});

test('at a table each seat is judged on its own words, and the luck is shared', () => {
  const match = new Match(game, { options: { rounds: '2' }, people: 2 });
  while (!match.outcome) match.play('-', game.coach.hint(match.view(1), english).move);
  const [skipper, follower] = [0, 1].map((seat) =>
    worded(
      game.coach.review(
        turnsOf(match.referee, match.first, match.log, seat),
        match.view(seat),
        english,
      ),
    ),
  );
  expect([skipper.skill, follower.skill]).toEqual([0, 100]);
  expect(skipper.summary.luck).toBe(follower.summary.luck);
  expect(skipper.summary.luck).toMatch(/everyone at the table had the same tiles/);
});
