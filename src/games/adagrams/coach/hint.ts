import type { Hint } from '../../../engine/coach.ts';
import { msg, sentences, type Message } from '../../../engine/message.ts';
import type { Pack } from '../../../engine/pack.ts';
import { BONUS, bonusFor } from '../scoring.ts';
import type { View } from '../state.ts';
import { analyseHand, mostValuable, type HandAnalysis } from './analysis.ts';

/** A clue leaves at least this many letters to find. */
const STEM = 3;

function affixAdvice(best: string, { grammar }: Pack): Message | null {
  if (!grammar) return null;
  const leavesStem = (affix: string): boolean => best.length - affix.length >= STEM;
  const ending = grammar.endings.filter(leavesStem).find((affix) => best.endsWith(affix));
  if (ending) {
    return msg('Set aside the ending -{ending}, and see what the other tiles make.', { ending });
  }
  const beginning = grammar.beginnings.filter(leavesStem).find((affix) => best.startsWith(affix));
  if (!beginning) return null;
  return msg('Start with {beginning}-, and see what the other tiles make.', { beginning });
}

function tileAdvice({ best, hand }: HandAnalysis, pack: Pack): Message {
  if (best.length <= 2) return msg('This hand is a poor one, so think small.');
  const start = best.charAt(0);
  const used = mostValuable(best, pack);
  if (used) {
    const { letter, points } = used;
    return letter === start
      ? msg('Start with your {letter}, which is worth {points, number}.', { letter, points })
      : msg('Build it around your {letter}, worth {points, number}, and start with {start}.', {
          letter,
          points,
          start,
        });
  }
  const unused = mostValuable(hand, pack);
  return unused
    ? msg('Leave the {letter} out, and start with {start}.', { letter: unused.letter, start })
    : msg('Start with {start}.', { start });
}

function whyBest({ best, bestScore: score, everyday }: HandAnalysis): Message {
  const bonus = bonusFor(best);
  const words = everyday.length;
  if (words === 1) {
    return bonus === 0
      ? msg(
          '<define>{best}</define> scores {score, plural, one {# point} other {# points}}, and it is the only everyday word in this hand.',
          { best, score },
        )
      : msg(
          '<define>{best}</define> scores {score, plural, one {# point} other {# points}}, with {bonus, number} for its length, and it is the only everyday word in this hand.',
          { best, score, bonus },
        );
  }
  return bonus === 0
    ? msg(
        '<define>{best}</define> scores {score, plural, one {# point} other {# points}}, and none of this hand’s {words, number} everyday words scores more.',
        { best, score, words },
      )
    : msg(
        '<define>{best}</define> scores {score, plural, one {# point} other {# points}}, with {bonus, number} for its length, and none of this hand’s {words, number} everyday words scores more.',
        { best, score, bonus, words },
      );
}

function classicHint(analysis: HandAnalysis, pack: Pack): Hint {
  const { best, bestScore: score } = analysis;
  const target = msg(
    'The best everyday word here has {length, plural, one {# letter} other {# letters}} and scores {score, number}.',
    { length: best.length, score },
  );
  // The habits of a strong player, in the order in which they are worth trying.
  const advice = affixAdvice(best, pack) ?? tileAdvice(analysis, pack);
  return { nudge: sentences(target, advice), move: best, why: whyBest(analysis) };
}

function freestyleHint({ best, bestScore: score }: HandAnalysis): Hint {
  return {
    nudge: msg(
      'This hand is worth {score, plural, one {# point} other {# points}}, and freestyle has no dictionary. What does a tile earn if you leave it on the rack?',
      { score },
    ),
    move: best,
    why: msg(
      'Any string counts in freestyle, so all ten tiles score most: {score, plural, one {# point} other {# points}}, with {bonus, number} for length.',
      { score, bonus: BONUS.points },
    ),
  };
}

export function hint(view: View, pack: Pack): Hint {
  const analysis = analyseHand(view, pack);
  return analysis.dictionary ? classicHint(analysis, pack) : freestyleHint(analysis);
}
