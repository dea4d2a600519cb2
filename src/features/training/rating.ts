// Each answer is a Glicko-2 rating period of one game, against the drill.
import rate from 'glicko2-lite';
import type { RatingRow } from '../../db/client.ts';
import type { Random } from '../../engine/chance.ts';
import { LEVELS } from '../../engine/drill.ts';

export type Rating = Omit<RatingRow, 'userId' | 'kind'>;

/** The volatility is well over the usual 0.06, because a learner's strength changes fast. */
export const UNRATED: Rating = {
  rating: 1400,
  deviation: 350,
  volatility: 0.15,
  drills: 0,
  solved: 0,
};

const EASIEST = 800;
const STEP = 200;
/** A level's rating is a judgement, and its drills differ. */
const DRILL_DEVIATION = 100;
/** A player this far above a drill solves it three times in four. */
const MARGIN = 400 * Math.log10(3);

export const ratingOfLevel = (level: number): number => EASIEST + STEP * level;

/** Draws between the two nearest levels, so that the odds are right on average. */
export function levelFor({ rating }: Rating, random: Random): number {
  const level = Math.floor((rating - MARGIN - EASIEST + random.int(STEP)) / STEP);
  return Math.min(LEVELS - 1, Math.max(0, level));
}

export function rated(before: Rating, level: number, right: boolean): Rating {
  const { rating, rd, vol } = rate(before.rating, before.deviation, before.volatility, [
    [ratingOfLevel(level), DRILL_DEVIATION, Number(right)],
  ]);
  return {
    rating,
    deviation: rd,
    volatility: vol,
    drills: before.drills + 1,
    solved: before.solved + Number(right),
  };
}
