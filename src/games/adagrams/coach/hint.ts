import type { Words } from '../../../content/words.ts';
import type { Hint } from '../../../engine/coach.ts';
import { count } from '../../../engine/text.ts';
import { BONUS, bonusFor, scoreOf } from '../scoring.ts';
import type { View } from '../state.ts';
import { pointsFor } from '../tiles.ts';
import { heaviest, surveyOf, type Survey } from './survey.ts';

const ENDINGS = 'TION NESS MENT ABLE LESS ING EST ERS IES FUL OUS IVE ATE ISH ED ER LY'.split(' ');
const BEGINNINGS = 'OVER OUT DIS MIS PRE UN RE'.split(' ');

/** A clue leaves at least this many letters to find. */
const STEM = 3;

/** The habits of a strong player, in the order in which they are worth trying on this hand. */
function advice({ best, hand }: Survey): string {
  const leavesStem = (affix: string): boolean => best.length - affix.length >= STEM;
  const ending = ENDINGS.filter(leavesStem).find((affix) => best.endsWith(affix));
  if (ending) return `Set aside the ending -${ending}, and see what the other tiles make.`;
  const beginning = BEGINNINGS.filter(leavesStem).find((affix) => best.startsWith(affix));
  if (beginning) return `Start with ${beginning}-, and see what the other tiles make.`;

  if (best.length <= 2) return 'This hand is a poor one, so think small.';
  const used = heaviest(best);
  const dearest = heaviest(hand);
  const start = best.charAt(0);
  if (used === start) return `Start with your ${used}, which is worth ${pointsFor(used)}.`;
  if (used)
    return `Build it around your ${used}, worth ${pointsFor(used)}, and start with ${start}.`;
  return dearest ? `Leave the ${dearest} out, and start with ${start}.` : `Start with ${start}.`;
}

export function hint(view: View, words: Words): Hint {
  const survey = surveyOf(view, words);
  const { best, dictionary, everyday } = survey;
  const points = count(scoreOf(best), 'point');
  if (!dictionary) {
    return {
      nudge: `This hand is worth ${points}, and freestyle has no dictionary. What does a tile earn if you leave it on the rack?`,
      move: best,
      why: `Any string counts in freestyle, so all ten tiles score most: ${points}, with ${BONUS.points} for length.`,
    };
  }
  const bonus = bonusFor(best) > 0 ? `, with ${BONUS.points} for its length` : '';
  const field =
    everyday.length === 1
      ? 'it is the only everyday word in this hand'
      : `none of this hand’s ${count(everyday.length, 'everyday word')} scores more`;
  return {
    nudge: `The best everyday word here has ${count(best.length, 'letter')} and scores ${scoreOf(best)}. ${advice(survey)}`,
    move: best,
    why: `${best} scores ${points}${bonus}, and ${field}.`,
  };
}
