import { english, englishEditions } from '../../src/content/english/index.ts';
import { sum } from '../../src/engine/arithmetic.ts';
import type { Turn } from '../../src/engine/coach.ts';
import type { Pack } from '../../src/engine/pack.ts';
import { turnsOf } from '../../src/engine/turns.ts';
import { Match } from '../../src/games/match.ts';
import { coach } from '../../src/games/adagrams/coach/index.ts';
import { averageHand } from '../../src/games/adagrams/coach/review.ts';
import { adagrams } from '../../src/games/adagrams/index.ts';
import type { Adagrams } from '../../src/games/adagrams/rules.ts';
import { scoreOf } from '../../src/games/adagrams/scoring.ts';
import { MOST_ROUNDS } from '../../src/games/adagrams/state.ts';
import { timed } from '../support/measure.ts';
import { hintedMove } from './hinted-move.ts';

const GAMES = 500;

/** Plays the longest games by the coach's hints, and reviews every tenth. */
function measure(preset: string, pack: Pack): Record<string, string> {
  const { config } = new Match<Adagrams>(adagrams, { preset });
  const scores: number[] = [];
  let slowestHint = 0;
  let slowestReview = 0;
  for (let number = 0; number < GAMES; number++) {
    const options = { rounds: `${MOST_ROUNDS}` };
    const match = new Match<Adagrams>(adagrams, { preset, options, pack, seed: `bench ${number}` });
    while (!match.outcome) {
      const [move, ms] = timed(() => hintedMove(coach.hint(match.view(), pack)));
      slowestHint = Math.max(slowestHint, ms);
      scores.push(scoreOf(move, pack));
      match.play(move);
    }
    if (number % 10 !== 0) continue;
    const turns = turnsOf(match.referee, match.first, match.log, 0) as Turn<Adagrams>[];
    const [, ms] = timed(() => coach.review(turns, match.view(), pack));
    slowestReview = Math.max(slowestReview, ms);
  }
  const mean = sum(scores) / scores.length;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / scores.length;
  return {
    preset,
    edition: `${pack.edition}`,
    'points a hand': `${mean.toFixed(2)} ± ${Math.sqrt(variance / scores.length).toFixed(2)}`,
    'luck assumes': `${averageHand(config, pack)}`,
    'slowest hint (300 ms)': slowestHint.toFixed(0),
    'slowest review (2,000 ms)': slowestReview.toFixed(0),
  };
}

console.log(`Adagrams: the coach on ${GAMES * MOST_ROUNDS} hands`);
console.table([
  ...englishEditions.map((pack) => measure('classic', pack)),
  measure('freestyle', english),
]);
