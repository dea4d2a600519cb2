import { isPoor, type Grade, type Review, type Verdict } from '../../engine/coach.ts';

/** A verdict, with its move and that move's place in the log. */
export type ReviewedMove = Verdict & { index: number; played: string };

/** A review as it is cached: only the moves that were decisions. */
export interface GameReview extends Omit<Review, 'verdicts'> {
  moves: ReviewedMove[];
}

/** The little of a review that is kept for every game. */
export interface Appraisal {
  skill: number | null;
  /** For each kind of mistake: how often it was made, and its costliest move. */
  slips: { fault: string; times: number; index: number; grade: Grade }[];
}

/** The poor move that cost most, and the earliest of several that cost the same. */
export function costliest(moves: readonly ReviewedMove[]): ReviewedMove | undefined {
  return moves.filter(({ grade }) => isPoor(grade)).sort((a, b) => b.cost - a.cost)[0];
}

export function appraisalOf({ skill, moves }: GameReview): Appraisal {
  const slips = [...new Set(moves.flatMap(({ fault }) => fault ?? []))].flatMap((fault) => {
    const alike = moves.filter((move) => move.fault === fault);
    const worst = costliest(alike);
    return worst ? { fault, times: alike.length, index: worst.index, grade: worst.grade } : [];
  });
  return { skill, slips };
}
