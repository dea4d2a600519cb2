import { sum } from '../../engine/arithmetic.ts';
import type { Config, Shot } from './types.ts';

/** What the winner's shots score when the other side resigns or runs out of time. */
export type ForfeitScore = (config: Config, shots: readonly Shot[]) => number;

/** For sinking the whole fleet in this many shots. */
export function sinkingScore({ size }: Config, shots: number): number {
  return 10 * (size ** 2 - shots + 1);
}

/**
 * The score for finishing without another miss, times the share of the fleet already hit. Only hits
 * earn anything, so friends gain nothing by resigning early. Nor can a loser wipe out a good game by
 * resigning just before its last shot.
 */
export const shareOfBestFinish: ForfeitScore = (config, shots) => {
  const squares = sum(config.ships.map(({ length }) => length));
  const hits = shots.filter(({ hit }) => hit).length;
  const bestFinish = sinkingScore(config, shots.length + squares - hits);
  return Math.floor((bestFinish * hits) / squares);
};
