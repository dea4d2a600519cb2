import type { Grade, Verdict } from '../../../engine/coach.ts';
import { msg, type Message } from '../../../engine/message.ts';
import type { Pack } from '../../../engine/pack.ts';
import type { Move } from '../notation.ts';
import { BONUS, bonusFor, scoreOf } from '../scoring.ts';
import { HAND_SIZE, leftOver } from '../tiles.ts';
import { mostValuable, type HandAnalysis } from './analysis.ts';
import { detailOf } from './detail.ts';
import { lessonOf } from './lesson.ts';

/** The least share of the best play's score that earns each grade. */
const SHARES: readonly (readonly [Grade, number])[] = [
  ['best', 1],
  ['good', 0.75],
  ['inaccuracy', 0.5],
  ['mistake', 0.25],
];

function gradeOf(score: number, bestScore: number): Grade {
  return SHARES.find(([, share]) => score >= share * bestScore)?.[0] ?? 'blunder';
}

function explainFreestyle(word: string, { hand, bestScore }: HandAnalysis, pack: Pack): Message {
  if (word.length === HAND_SIZE) return msg('You used all ten tiles, and nothing scores more.');
  const letters = [...leftOver(hand, word)];
  const lost = bestScore - scoreOf(word, pack);
  return bonusFor(word) === 0
    ? msg(
        'Any string counts in freestyle, so leaving {letters} on the rack cost {lost, plural, one {# point} other {# points}}, counting the bonus for length.',
        { letters, lost },
      )
    : msg(
        'Any string counts in freestyle, so leaving {letters} on the rack cost {lost, plural, one {# point} other {# points}}.',
        { letters, lost },
      );
}

/** Names the one idea that would have led from the word played to the best. */
function explainClassic(word: string, { best, bestScore }: HandAnalysis, pack: Pack): Message {
  const gap = bestScore - scoreOf(word, pack);
  if (gap < 0) {
    return msg(
      '<define>{word}</define> beats even the best everyday word, <define>{best}</define>, by {lead, plural, one {# point} other {# points}}.',
      { word, best, lead: -gap },
    );
  }
  if (gap === 0)
    return msg('No everyday word in this hand scores more than <define>{word}</define>.', { word });

  const added = leftOver(best, word);
  if (leftOver(word, best) === '') {
    const letters = [...added];
    return best.includes(word)
      ? msg(
          'Adding {letters} to <define>{word}</define> makes <define>{best}</define>, for {gap, plural, one {# more point} other {# more points}}.',
          { letters, word, best, gap },
        )
      : msg(
          'Adding {letters} to <define>{word}</define> and rearranging makes <define>{best}</define>, for {gap, plural, one {# more point} other {# more points}}.',
          { letters, word, best, gap },
        );
  }
  if (bonusFor(best) > bonusFor(word)) {
    return msg(
      '<define>{best}</define> is long enough for the {bonus, number}-point bonus, and would have scored {gap, number} more.',
      { best, bonus: BONUS.points, gap },
    );
  }
  const tile = mostValuable(added, pack);
  if (tile) {
    return msg(
      'You left {letter} on the rack, worth {points, number}, and <define>{best}</define> uses it for {gap, plural, one {# more point} other {# more points}}.',
      { letter: tile.letter, points: tile.points, best, gap },
    );
  }
  return best.length > word.length
    ? msg(
        '<define>{best}</define> uses more tiles than <define>{word}</define>, for {gap, plural, one {# more point} other {# more points}}.',
        { best, word, gap },
      )
    : msg(
        '<define>{best}</define> uses more valuable tiles than <define>{word}</define>, for {gap, plural, one {# more point} other {# more points}}.',
        { best, word, gap },
      );
}

function explain(word: Move, analysis: HandAnalysis, pack: Pack): Message {
  const { best, bestScore: score, dictionary } = analysis;
  if (word !== null) return (dictionary ? explainClassic : explainFreestyle)(word, analysis, pack);
  return dictionary
    ? msg('A skip scores nothing, and <define>{best}</define> would have scored {score, number}.', {
        best,
        score,
      })
    : msg(
        'A skip scores nothing, and all ten tiles, in any order, would have scored {score, number}.',
        { score },
      );
}

function possible(
  word: Move,
  { dictionary, everyday, bestScore }: HandAnalysis,
  pack: Pack,
): Message {
  if (!dictionary) {
    return msg('Any string of the tiles counted, for up to {score, number} points.', {
      score: bestScore,
    });
  }
  const words = everyday.length;
  if (word === null) {
    return msg('The hand made {words, plural, one {# everyday word} other {# everyday words}}.', {
      words,
    });
  }
  const score = scoreOf(word, pack);
  const better = everyday.filter((other) => scoreOf(other, pack) > score).length;
  return msg(
    'The hand made {words, plural, one {# everyday word} other {# everyday words}}, and {better, plural, =0 {none} other {#}} scored more than yours.',
    { words, better },
  );
}

export function verdictOf(word: Move, analysis: HandAnalysis, pack: Pack): Verdict {
  const grade = gradeOf(scoreOf(word, pack), analysis.bestScore);
  return {
    ...lessonOf(word, grade, analysis, pack),
    ...(word === null && { deed: msg('You skipped') }),
    cost: Math.max(0, analysis.bestScore - scoreOf(word, pack)),
    possible: possible(word, analysis, pack),
    best: grade === 'best' ? null : analysis.best,
    grade,
    why: explain(word, analysis, pack),
    estimate: false,
    detail: detailOf(word, analysis, pack),
  };
}
