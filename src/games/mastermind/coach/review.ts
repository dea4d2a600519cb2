import { sum, tenths } from '../../../engine/arithmetic.ts';
import type { Review, Turn, Verdict } from '../../../engine/coach.ts';
import { msg, type Message } from '../../../engine/message.ts';
import { at } from '../../../engine/result.ts';
import type { Clue } from '../clue.ts';
import type { Mastermind, View } from '../rules.ts';
import { Adviser, aimWith } from './adviser.ts';
import { detailOf } from './detail.ts';
import { guessesFor, guessesWith } from './estimate.ts';
import { explain } from './explain.ts';
import { judge, type Judgement } from './judgement.ts';
import { knowledgeFrom, learn } from './knowledge.ts';
import { lessonOf } from './lesson.ts';
import { clueIndex } from './space.ts';

interface Step extends Judgement {
  clue: Clue;
}

function possible({ adviser, played, clue }: Step): Message {
  const { space, codes } = adviser.known;
  const before = codes.length;
  if (clueIndex(clue) === space.win) {
    return before === 1
      ? msg('1 code was possible, and this was it.')
      : msg('{before, number} codes were possible, and this was the one.', { before });
  }
  const after = at(played.sizes, clueIndex(clue));
  if (after === before) {
    return msg(
      '{before, plural, one {# code was} other {# codes were}} possible, and still {after, number} after this guess.',
      { before, after },
    );
  }
  return msg('{before, number} codes were possible, and {after, number} after this guess.', {
    before,
    after,
  });
}

function verdictOn(step: Step): Verdict {
  return {
    ...lessonOf(step),
    cost: step.loss,
    possible: possible(step),
    best: step.grade === 'best' ? null : step.adviser.best.guess,
    grade: step.grade,
    why: explain(step),
    // Codes are always counted. Where the grade rests on an estimate, the detail says so.
    estimate: false,
    detail: detailOf(step, step.clue),
  };
}

/** The guesses saved by the clue that came, against the average of all that the guess could earn. */
function luckOf({ adviser, played, clue }: Step): number {
  const { space } = adviser.known;
  const came = clueIndex(clue);
  const left = came === space.win ? 0 : at(played.sizes, came);
  return guessesWith(space, played.sizes) - 1 - guessesFor(space.digits, left);
}

/** Of a slip in the last two guesses. With two left, each clue that could come is one chance. */
function gaveUpChances({ adviser, played }: Step): boolean {
  return adviser.aim === 'last' || played.groups < adviser.best.groups;
}

function skillSummary(steps: Step[]): Message {
  const slips = steps.filter(({ grade }) => grade !== 'best');
  if (slips.length === 0) return msg('Every guess was as good as the coach’s.');
  const guesses = steps.length;
  const matched = guesses - slips.length;
  if (slips.every(({ grade }) => grade === 'good')) {
    return msg(
      'You matched the coach on {matched, number} of {guesses, plural, one {# guess} other {# guesses}}, and were never far behind.',
      { matched, guesses },
    );
  }

  const losses = steps.map(({ loss }) => loss);
  const worst = losses.indexOf(Math.max(...losses)) + 1;
  const cost = sum(slips.filter(({ adviser }) => adviser.aim === 'speed').map(({ loss }) => loss));
  if (cost < 0.1) {
    return gaveUpChances(at(steps, worst - 1))
      ? msg(
          'You matched the coach on {matched, number} of {guesses, plural, one {# guess} other {# guesses}}, but gave up winning chances at guess {worst}.',
          { matched, guesses, worst },
        )
      : msg(
          'You matched the coach on {matched, number} of {guesses, plural, one {# guess} other {# guesses}}, but passed up a chance to win sooner at guess {worst}.',
          { matched, guesses, worst },
        );
  }
  if (slips.length === 1) {
    return msg(
      'You matched the coach on {matched, number} of {guesses, plural, one {# guess} other {# guesses}}; guess {worst} cost an estimated {cost, plural, one {# guess} other {# guesses}}.',
      { matched, guesses, worst, cost: tenths(cost) },
    );
  }
  return msg(
    'You matched the coach on {matched, number} of {guesses, number} guesses; the rest cost an estimated {cost, plural, one {# guess} other {# guesses}}, with guess {worst} the one to study.',
    { matched, guesses, cost: tenths(cost), worst },
  );
}

function luckSummary(steps: Step[]): Message {
  const luck = sum(steps.map(luckOf));
  if (Math.abs(luck) < 0.25) return msg('The clues fell about as well as you could expect.');
  const guesses = tenths(Math.abs(luck));
  return luck > 0
    ? msg(
        'The clues fell kindly, and saved you an estimated {guesses, plural, one {# guess} other {# guesses}}.',
        { guesses },
      )
    : msg(
        'The clues fell badly, and cost you an estimated {guesses, plural, one {# guess} other {# guesses}}.',
        { guesses },
      );
}

export function review(turns: Turn<Mastermind>[], final: View): Review {
  if (turns.length === 0) {
    const summary = {
      skill: msg('You made no guess to judge.'),
      luck: msg('Luck played no part.'),
    };
    return { verdicts: [], skill: null, summary };
  }

  let known = knowledgeFrom(final.digits, at(turns, 0).before.rows);
  let adviser: Adviser | undefined;
  const steps = turns.map(({ before, move, after }): Step => {
    const aim = aimWith(before.attempts - before.rows.length);
    // A guess that tells nothing leaves the position as it was, so its search is kept.
    if (adviser?.known !== known || adviser.aim !== aim) adviser = new Adviser(known, aim);
    const row = at(after.rows, before.rows.length);
    known = learn(known, row, after.rows.length);
    return { ...judge(adviser, before.rows, move), clue: row };
  });

  return {
    verdicts: steps.map(verdictOn),
    // Squared, so that the small losses of ordinary sound play still show.
    skill: Math.round((100 * sum(steps.map(({ loss }) => (1 - loss) ** 2))) / steps.length),
    summary: { skill: skillSummary(steps), luck: luckSummary(steps) },
  };
}
