import type { Books } from '../../../content/books.ts';
import { sum } from '../../../engine/arithmetic.ts';
import type { Review, Turn, Verdict } from '../../../engine/coach.ts';
import { at } from '../../../engine/result.ts';
import { count, figure } from '../../../engine/text.ts';
import type { Clue } from '../clue.ts';
import type { Mastermind, View } from '../rules.ts';
import { Adviser, aimWith } from './adviser.ts';
import { detailOf } from './detail.ts';
import { guessesFor, guessesWith } from './estimate.ts';
import { explain } from './explain.ts';
import { judge, type Judgement } from './judgement.ts';
import { knowledgeFrom, learn } from './knowledge.ts';
import { clueIndex } from './space.ts';

interface Step extends Judgement {
  clue: Clue;
}

function possible({ adviser, played, clue }: Step): string {
  const { space, codes } = adviser.known;
  const before = `${count(codes.length, 'code was', 'codes were')} possible`;
  if (clueIndex(clue) === space.win) {
    return `${before}, and this was ${codes.length === 1 ? 'it' : 'the one'}.`;
  }
  const after = at(played.sizes, clueIndex(clue));
  return `${before}, and ${after === codes.length ? 'still ' : ''}${figure(after)} after this guess.`;
}

function verdictOn(step: Step): Verdict {
  return {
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

const guesses = (amount: number): string => count(Math.round(amount * 10) / 10, 'guess', 'guesses');

function skillSummary(steps: Step[]): string {
  const slips = steps.filter(({ grade }) => grade !== 'best');
  if (slips.length === 0) return 'Every guess was as good as the coach’s.';
  const matched = `You matched the coach on ${steps.length - slips.length} of ${guesses(steps.length)}`;
  const losses = steps.map(({ loss }) => loss);
  const cost = sum(slips.filter(({ adviser }) => adviser.aim === 'speed').map(({ loss }) => loss));
  const worst = `guess ${losses.indexOf(Math.max(...losses)) + 1}`;
  if (slips.every(({ grade }) => grade === 'good')) return `${matched}, and were never far behind.`;
  if (cost < 0.1) return `${matched}, but gave up winning chances at ${worst}.`;
  return slips.length === 1
    ? `${matched}; ${worst} cost an estimated ${guesses(cost)}.`
    : `${matched}; the rest cost an estimated ${guesses(cost)}, with ${worst} the one to study.`;
}

function luckSummary(steps: Step[]): string {
  const luck = sum(steps.map(luckOf));
  if (Math.abs(luck) < 0.25) return 'The clues fell about as well as you could expect.';
  return luck > 0
    ? `The clues fell kindly, and saved you an estimated ${guesses(luck)}.`
    : `The clues fell badly, and cost you an estimated ${guesses(-luck)}.`;
}

export function review(turns: Turn<Mastermind>[], final: View, books: Books): Review {
  if (turns.length === 0) {
    const summary = { skill: 'You made no guess to judge.', luck: 'Luck played no part.' };
    return { verdicts: [], skill: null, summary };
  }

  let known = knowledgeFrom(final.digits, []);
  let adviser: Adviser | undefined;
  const steps = turns.map(({ before, move, after }): Step => {
    const aim = aimWith(before.attempts - before.rows.length);
    // A guess that tells nothing leaves the position as it was, so its search is kept.
    if (adviser?.known !== known || adviser.aim !== aim) adviser = new Adviser(known, aim, books);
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
