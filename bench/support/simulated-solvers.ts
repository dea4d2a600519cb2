import { chanceFrom } from '../../src/engine/chance.ts';
import { LEVELS } from '../../src/engine/drill.ts';
import { at } from '../../src/engine/result.ts';
import { levelFor, rated, ratingOfLevel, UNRATED } from '../../src/features/training/rating.ts';

const randomFor = chanceFrom('tests');

export const STRENGTHS = [1000, 1300, 1600, 1900, 2200];

/**
 * A player who solves a drill with Elo's odds. The rating system is not told the truth: each level is
 * up to 100 points from its rating, and each drill up to 200 from its level.
 */
export function solver(
  strength: number,
  seed: number,
  drills: number,
): { rating: number; answers: boolean[] } {
  const random = randomFor(`solver ${strength} ${seed}`);
  const world = randomFor(`levels ${seed}`);
  const errors = Array.from({ length: LEVELS }, () => world.int(201) - 100);
  let rating = UNRATED;
  const answers: boolean[] = [];
  for (let drill = 0; drill < drills; drill++) {
    const level = levelFor(rating, random);
    const truth = ratingOfLevel(level) + at(errors, level) + random.int(401) - 200;
    const solved = random.int(1000) < 1000 / (1 + 10 ** ((truth - strength) / 400));
    answers.push(solved);
    rating = rated(rating, level, solved);
  }
  return { rating: rating.rating, answers };
}
