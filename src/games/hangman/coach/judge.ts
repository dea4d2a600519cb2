import type { Grade } from '../../../engine/coach.ts';
import { at } from '../../../engine/result.ts';
import { rankLetters, TOLERANCE, type Forecast } from './forecast.ts';
import type { Position } from './position.ts';

/** The most that a letter of each grade may cost over the coach's, in misses. */
const LIMITS: readonly (readonly [Grade, number])[] = [
  ['best', 0.1],
  ['good', 0.5],
  ['inaccuracy', 1],
  ['mistake', Infinity],
];

/** Skill is the mean of these. */
export const CREDIT: Record<Exclude<Grade, 'luck'>, number> = {
  best: 100,
  good: 85,
  inaccuracy: 60,
  mistake: 25,
  blunder: 0,
};

/** A letter is natural if it is in at least this share of as many words as the likeliest. */
export const NATURAL = 0.75;

export interface Judgement {
  position: Position;
  played: Forecast;
  best: Forecast;
  /** The coach's candidates and the letter played, best first. */
  ranked: Forecast[];
  grade: Grade;
}

function gradeOf(played: Forecast, ranked: Forecast[], { words, holders }: Position): Grade {
  if (played.holders === 0) return 'blunder';
  const best = at(ranked, 0);
  const likeliest = Math.max(...holders.values());
  const evenOdds = [...holders.values()].every((held) => held === 0 || held === likeliest);
  const evenCosts = ranked.every(({ cost }) => Math.abs(cost - played.cost) < TOLERANCE);
  if (evenOdds && evenCosts && likeliest < words.length) return 'luck';

  const [grade] = LIMITS.find(([, limit]) => played.cost - best.cost <= limit) ?? at(LIMITS, 0);
  // Only a search finds the flaw in a natural letter, and no player can be asked for that.
  return grade === 'mistake' && played.holders >= NATURAL * likeliest ? 'inaccuracy' : grade;
}

export function judge(position: Position, letter: string): Judgement {
  const ranked = rankLetters(position, letter);
  const played = at(
    ranked,
    ranked.findIndex((other) => other.letter === letter),
  );
  const grade = gradeOf(played, ranked, position);
  const best = grade === 'best' || grade === 'luck' ? played : at(ranked, 0);
  return { position, played, best, ranked, grade };
}
