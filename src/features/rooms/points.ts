// A round's points. They are on one scale for every game, so that a mix can add them up.
import { sum } from '../../engine/arithmetic.ts';

const FOR_PROGRESS = 500;
const FOR_SCORE = 300;
const FOR_SPEED = 200;
export const FULL_POINTS = FOR_PROGRESS + FOR_SCORE + FOR_SPEED;

export interface Effort {
  /** From 0 to 1. */
  progress: number;
  /** The game's own score. It is 0 for a game that was lost or cut short. */
  score: number;
  /** The share of the round's time that was left when it ended. */
  timeLeft: number;
}

export function racePoints(efforts: readonly Effort[]): number[] {
  const topScore = Math.max(1, ...efforts.map(({ score }) => score));
  return efforts.map(({ progress, score, timeLeft }) => {
    // Speed counts in proportion to progress, or the first short word would beat a good one.
    const bonus = score > 0 ? (FOR_SCORE * score) / topScore + FOR_SPEED * timeLeft * progress : 0;
    return Math.round(FOR_PROGRESS * progress + bonus);
  });
}

/** A secret that nobody finds earns nothing, so the best one is hard and fair. */
export function setterPoints(efforts: readonly Effort[]): number {
  const finders = sum(efforts.map(({ score }) => Number(score > 0)));
  if (finders === 0) return 0;
  return Math.round(FOR_PROGRESS + (FULL_POINTS - FOR_PROGRESS) * (1 - finders / efforts.length));
}

/** 1, 2, 2, 4: each total's place among them. */
export function ranksOf(totals: readonly number[]): number[] {
  const firstPlace = new Map<number, number>();
  for (const [index, total] of totals.toSorted((a, b) => b - a).entries())
    if (!firstPlace.has(total)) firstPlace.set(total, index + 1);
  return totals.map((total) => firstPlace.get(total) ?? 0);
}
