import { isPoor } from '../../src/engine/coach.ts';
import { turnsOf } from '../../src/engine/turns.ts';
import { Examiner } from '../../src/games/drills.ts';
import { Match } from '../../src/games/match.ts';
import { randomFor } from '../support/random.ts';
import { specimensOnEveryPack } from '../support/specimens.ts';
import { say } from '../support/wording.ts';

const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder', 'luck'];
const SENTENCE = /^(?!.*(undefined|NaN|Infinity|\[object)).*\w.*[.!?]$/;

/** Besides a view, the pack is all that a coach is given, and its phrases hold the answers. */
const withoutPhrases = (pack) =>
  Object.create(pack, {
    phrases: {
      get() {
        throw new Error('The coach looked at the phrases');
      },
    },
  });

const coached = specimensOnEveryPack.filter(({ game }) => game.coach);

describe.each(coached)('$title', ({ game, pack, choices, move }) => {
  const vocabulary = withoutPhrases(pack);
  const hint = (view) => game.coach.hint(view, vocabulary);
  const review = (match) =>
    game.coach.review(turnsOf(match.referee, match.first, match.log, 0), match.view(), pack);

  function expectWellFormed(match) {
    const { verdicts, skill, summary } = review(match);
    expect(verdicts).toHaveLength(turnsOf(match.referee, match.first, match.log, 0).length);
    expect(JSON.parse(JSON.stringify(verdicts))).toEqual(verdicts);
    expect(skill === null || (Number.isInteger(skill) && skill >= 0 && skill <= 100)).toBe(true);
    for (const text of Object.values(summary)) expect(say(text)).toMatch(SENTENCE);
    for (const verdict of verdicts.filter(Boolean)) {
      expect(GRADES).toContain(verdict.grade);
      expect(say(verdict.why)).toMatch(SENTENCE);
      expect(say(verdict.lesson)).toMatch(SENTENCE);
      // One short sentence, with no odds or averages.
      expect(say(verdict.lesson)).not.toMatch(/%|\d\.\d|average|\. \w|.{130}/);
      if (verdict.fault) expect(game.drills).toHaveProperty(game.coach.faults[verdict.fault].drill);
      expect(say(verdict.possible)).toMatch(SENTENCE);
    }
  }

  test.each(Object.keys(game.rules.presets))(
    'in %s, hints are legal, end the game, and are never faulted by the review',
    (preset) => {
      const match = new Match(game, { preset, pack });
      for (let moves = 0; !match.outcome; moves++) {
        expect(moves).toBeLessThan(300);
        const given = hint(match.view());
        expect(say(given.nudge)).toMatch(SENTENCE);
        expect(say(given.why)).toMatch(SENTENCE);
        match.play(given.move);
      }
      const grades = review(match)
        .verdicts.filter(Boolean)
        .map(({ grade }) => grade);
      expect(grades.filter((grade) => !['best', 'luck'].includes(grade))).toEqual([]);
    },
  );

  test.each(choices)('any game of %j can be reviewed', (choice) => {
    const match = new Match(game, { ...choice, pack });
    const random = randomFor('review');
    while (!match.outcome) match.play(move(match.view(match.seat), random));
    expectWellFormed(match);
  });

  test.each(choices)(
    'a second try in %j is graded as the first was, and the coach’s is right',
    (choice) => {
      const match = new Match(game, { ...choice, pack });
      const random = randomFor('retry');
      for (let moves = 0; moves < 10 && !match.outcome; moves++)
        match.play(move(match.view(match.seat), random));
      const states = match.referee.replay(match.first, match.log);
      const turns = turnsOf(match.referee, match.first, match.log, 0);
      const { verdicts } = game.coach.review(turns, match.view(), pack);
      for (const [turn, { index }] of turns.entries()) {
        if (!verdicts[turn]) continue;
        const deal = { seed: 'seed', rulesVersion: game.rules.version };
        const exercise = { ...deal, state: states[index], seat: 0, question: null };
        const examiner = new Examiner(game, exercise, pack);
        const { mark } = examiner.answer(match.log[index].move).value;
        expect([mark.grade, mark.right]).toEqual([verdicts[turn].grade, !isPoor(mark.grade)]);
        // A fleet takes several moves to arrange, and has no mark until the last.
        expect(examiner.answer(mark.answer).value.mark?.right).not.toBe(false);
      }
    },
  );

  test('a game resigned before any move has a review with no skill', () => {
    const match = new Match(game, { pack }).resign();
    expectWellFormed(match);
    expect(review(match).skill).toBeNull();
  });
});
