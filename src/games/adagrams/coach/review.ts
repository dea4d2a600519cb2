import type { Words } from '../../../content/words.ts';
import type { Review, Turn } from '../../../engine/coach.ts';
import { count, figure } from '../../../engine/text.ts';
import type { Adagrams } from '../rules.ts';
import { scoreOf } from '../scoring.ts';
import type { View } from '../state.ts';
import { surveyOf } from './survey.ts';
import { verdictOf } from './verdict.ts';

/** What the best play scores in an average hand. `bench/coach/adagrams.ts` measures both. */
export const AVERAGE_HAND = { classic: 15.8, freestyle: 27.1 };

interface Tally {
  rounds: number;
  /** What the best plays would have scored. */
  offered: number;
  /** How much of that the player took. A rare word cannot make up for another round. */
  taken: number;
  matched: number;
}

function skillSummary({ rounds, offered, taken, matched }: Tally, { config }: View): string {
  if (rounds === 0) return 'You played no round to judge.';
  const source = config.dictionary ? 'the best everyday words' : 'your tiles';
  if (matched === rounds) return `You took all ${offered} points that ${source} offered.`;
  const matches = matched > 0 ? `, and matched the best in ${matched} of ${rounds} rounds` : '';
  return `You took ${taken} of the ${offered} points that ${source} offered${matches}.`;
}

function luckSummary({ rounds, offered }: Tally, { config }: View): string {
  if (rounds === 0) return 'Luck had no time to play a part.';
  const usual = Math.round(rounds * AVERAGE_HAND[config.dictionary ? 'classic' : 'freestyle']);
  const gap = offered - usual;
  const [hands, average] = rounds === 1 ? ['hand', 'an average one'] : ['hands', 'average ones'];
  const against =
    gap === 0 ? 'just' : `${figure(Math.abs(gap))} ${gap > 0 ? 'more' : 'fewer'} than`;
  const shared = config.people > 1 ? ', but everyone at the table had the same tiles' : '';
  return `Your ${hands} offered ${count(offered, 'point')}, ${against} the ${usual} to expect from ${average}${shared}.`;
}

export function review(turns: Turn<Adagrams>[], final: View, words: Words): Review {
  const tally = { rounds: turns.length, offered: 0, taken: 0, matched: 0 };
  const verdicts = turns.map(({ before, move }) => {
    const survey = surveyOf(before, words);
    const best = scoreOf(survey.best);
    tally.offered += best;
    tally.taken += Math.min(scoreOf(move), best);
    if (scoreOf(move) >= best) tally.matched++;
    return verdictOf(move, survey, words);
  });
  return {
    verdicts,
    skill: turns.length === 0 ? null : Math.round((100 * tally.taken) / tally.offered),
    summary: { skill: skillSummary(tally, final), luck: luckSummary(tally, final) },
  };
}
