import type { Words } from '../../../content/words.ts';
import type { Grade, Verdict } from '../../../engine/coach.ts';
import { count, list } from '../../../engine/text.ts';
import type { Move } from '../notation.ts';
import { BONUS, bonusFor, scoreOf } from '../scoring.ts';
import { HAND_SIZE, leftOver, pointsFor } from '../tiles.ts';
import { detailOf } from './detail.ts';
import { heaviest, type Survey } from './survey.ts';

/** The least share of the best play's score that earns each grade. */
const SHARES: readonly (readonly [Grade, number])[] = [
  ['best', 1],
  ['good', 0.75],
  ['inaccuracy', 0.5],
  ['mistake', 0.25],
];

function gradeOf(word: Move, best: string): Grade {
  return SHARES.find(([, share]) => scoreOf(word) >= share * scoreOf(best))?.[0] ?? 'blunder';
}

function explainFreestyle(word: string, { hand, best }: Survey): string {
  if (word.length === HAND_SIZE) return 'You used all ten tiles, and nothing scores more.';
  const lost = count(scoreOf(best) - scoreOf(word), 'point');
  const bonus = bonusFor(word) === 0 ? ', counting the bonus for length' : '';
  return `Any string counts in freestyle, so leaving ${list([...leftOver(hand, word)])} on the rack cost ${lost}${bonus}.`;
}

/** Names the one idea that would have led from the word played to the best. */
function explainClassic(word: string, { best }: Survey): string {
  const gap = scoreOf(best) - scoreOf(word);
  if (gap < 0)
    return `${word} beats even the best everyday word, ${best}, by ${count(-gap, 'point')}.`;
  if (gap === 0) return `No everyday word in this hand scores more than ${word}.`;

  const more = count(gap, 'more point');
  const added = leftOver(best, word);
  if (leftOver(word, best) === '') {
    const how = best.includes(word) ? 'makes' : 'and rearranging makes';
    return `Adding ${list([...added])} to ${word} ${how} ${best}, for ${more}.`;
  }
  if (bonusFor(best) > bonusFor(word)) {
    return `${best} is long enough for the ${BONUS.points}-point bonus, and would have scored ${gap} more.`;
  }
  const heavy = heaviest(added);
  if (heavy) {
    return `You left ${heavy} on the rack, worth ${pointsFor(heavy)}, and ${best} uses it for ${more}.`;
  }
  const merit = best.length > word.length ? 'uses more tiles' : 'uses more valuable tiles';
  return `${best} ${merit} than ${word}, for ${more}.`;
}

function explain(word: Move, survey: Survey): string {
  const { best, dictionary } = survey;
  if (word !== null) return (dictionary ? explainClassic : explainFreestyle)(word, survey);
  const missed = dictionary ? best : 'all ten tiles, in any order,';
  return `A skip scores nothing, and ${missed} would have scored ${scoreOf(best)}.`;
}

function possible(word: Move, { dictionary, everyday, best }: Survey): string {
  if (!dictionary) return `Any string of the tiles counted, for up to ${scoreOf(best)} points.`;
  const made = `The hand made ${count(everyday.length, 'everyday word')}`;
  if (word === null) return `${made}.`;
  const better = everyday.filter((other) => scoreOf(other) > scoreOf(word)).length;
  return `${made}, and ${better || 'none'} scored more than yours.`;
}

export function verdictOf(word: Move, survey: Survey, words: Words): Verdict {
  const grade = gradeOf(word, survey.best);
  return {
    possible: possible(word, survey),
    best: grade === 'best' ? null : survey.best,
    grade,
    why: explain(word, survey),
    estimate: false,
    detail: detailOf(word, survey, words),
  };
}
