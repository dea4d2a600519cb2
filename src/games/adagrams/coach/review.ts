import { mean, tenths } from '../../../engine/arithmetic.ts';
import type { Review, Turn } from '../../../engine/coach.ts';
import { msg, sentences, type Message } from '../../../engine/message.ts';
import type { Pack } from '../../../engine/pack.ts';
import type { Adagrams } from '../rules.ts';
import { BONUS, scoreOf } from '../scoring.ts';
import type { Config, View } from '../state.ts';
import { HAND_SIZE, poolOf, tilesOf } from '../tiles.ts';
import { analyseHand } from './analysis.ts';
import { verdictOf } from './verdict.ts';

/** What the best play scores in an average hand, or null where that has not been measured. */
export function averageHand({ dictionary }: Config, pack: Pack): number | null {
  if (dictionary) return pack.averageBestWord ?? null;
  const averageTile = mean(tilesOf(poolOf(pack), pack).map(({ points }) => points));
  return tenths(HAND_SIZE * averageTile + BONUS.points);
}

interface Totals {
  rounds: number;
  /** What the best plays would have scored. */
  offered: number;
  /** How much of that the player took. A rare word cannot make up for another round. */
  taken: number;
  matched: number;
}

function skillSummary(
  { rounds, offered, taken, matched }: Totals,
  { dictionary }: Config,
): Message {
  if (rounds === 0) return msg('You played no round to judge.');
  if (matched === rounds) {
    return dictionary
      ? msg('You took all {offered, number} points that the best everyday words offered.', {
          offered,
        })
      : msg('You took all {offered, number} points that your tiles offered.', { offered });
  }
  if (matched === 0) {
    return dictionary
      ? msg(
          'You took {taken, number} of the {offered, number} points that the best everyday words offered.',
          { taken, offered },
        )
      : msg('You took {taken, number} of the {offered, number} points that your tiles offered.', {
          taken,
          offered,
        });
  }
  return dictionary
    ? msg(
        'You took {taken, number} of the {offered, number} points that the best everyday words offered, and matched the best in {matched, number} of {rounds, number} rounds.',
        { taken, offered, matched, rounds },
      )
    : msg(
        'You took {taken, number} of the {offered, number} points that your tiles offered, and matched the best in {matched, number} of {rounds, number} rounds.',
        { taken, offered, matched, rounds },
      );
}

function againstAverage({ rounds, offered }: Totals, average: number): Message {
  const usual = Math.round(rounds * average);
  const gap = Math.abs(offered - usual);
  if (gap === 0) {
    return msg(
      'Your {rounds, plural, one {hand} other {hands}} offered {offered, plural, one {# point} other {# points}}, just the {usual, number} to expect from {rounds, plural, one {an average one} other {average ones}}.',
      { rounds, offered, usual },
    );
  }
  return offered > usual
    ? msg(
        'Your {rounds, plural, one {hand} other {hands}} offered {offered, plural, one {# point} other {# points}}, {gap, number} more than the {usual, number} to expect from {rounds, plural, one {an average one} other {average ones}}.',
        { rounds, offered, gap, usual },
      )
    : msg(
        'Your {rounds, plural, one {hand} other {hands}} offered {offered, plural, one {# point} other {# points}}, {gap, number} fewer than the {usual, number} to expect from {rounds, plural, one {an average one} other {average ones}}.',
        { rounds, offered, gap, usual },
      );
}

function luckSummary(totals: Totals, config: Config, pack: Pack): Message {
  const { rounds, offered } = totals;
  if (rounds === 0) return msg('Luck had no time to play a part.');
  const average = averageHand(config, pack);
  if (average === null) {
    return msg(
      'Your {rounds, plural, one {hand} other {hands}} offered {offered, plural, one {# point} other {# points}}.',
      { rounds, offered },
    );
  }
  return sentences(
    againstAverage(totals, average),
    config.people > 1 ? msg('But everyone at the table had the same tiles.') : null,
  );
}

export function review(turns: Turn<Adagrams>[], { config }: View, pack: Pack): Review {
  const totals = { rounds: turns.length, offered: 0, taken: 0, matched: 0 };
  const verdicts = turns.map(({ before, move }) => {
    const analysis = analyseHand(before, pack);
    const score = scoreOf(move, pack);
    totals.offered += analysis.bestScore;
    totals.taken += Math.min(score, analysis.bestScore);
    if (score >= analysis.bestScore) totals.matched++;
    return verdictOf(move, analysis, pack);
  });
  return {
    verdicts,
    skill: turns.length === 0 ? null : Math.round((100 * totals.taken) / totals.offered),
    summary: { skill: skillSummary(totals, config), luck: luckSummary(totals, config, pack) },
  };
}
