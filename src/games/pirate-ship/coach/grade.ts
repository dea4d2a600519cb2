import type { Grade } from '../../../engine/coach.ts';
import { at } from '../../../engine/result.ts';
import { isPureLuck, untried } from '../deduce.ts';
import type { Cell } from '../sea.ts';
import { isCertain, type Survey } from './survey.ts';

/** The Captain's weights are not fine enough to tell apart shots as close as this. */
const AS_GOOD = 0.97;
const GOOD = 0.75;
const INACCURATE = 0.5;

const worthShare = ({ worth, best }: Survey, cell: Cell): number =>
  at(worth, cell) / at(worth, best);

/**
 * From 0 to 1: a shot against the coach's, in worth or in the plain chance of a hit, whichever is
 * kinder. Firing at the likeliest square is sound play, even where the Captain would not.
 */
export function meritOf(survey: Survey, cell: Cell): number {
  const heatShare = at(survey.heat, cell) / at(survey.heat, survey.best);
  return Math.min(1, Math.max(worthShare(survey, cell), heatShare));
}

export function gradeOf(survey: Survey, cell: Cell): Grade {
  if (isPureLuck(survey.sea)) return 'luck';
  // A certain hit must be fired sooner or later, and the order costs nothing.
  if (isCertain(survey, cell) || worthShare(survey, cell) >= AS_GOOD) return 'best';
  const merit = meritOf(survey, cell);
  if (merit >= GOOD) return 'good';
  if (merit >= INACCURATE) return 'inaccuracy';
  return merit > 0 ? 'mistake' : 'blunder';
}

/** 0 for shots no better than random fire in the same positions, and 100 for the coach's. */
export function skillOf(shots: readonly { survey: Survey; cell: Cell }[]): number | null {
  let [gained, open] = [0, 0];
  for (const { survey, cell } of shots) {
    if (isPureLuck(survey.sea)) continue;
    const cells = untried(survey.sea);
    const blind = cells.reduce((sum, other) => sum + meritOf(survey, other), 0) / cells.length;
    gained += meritOf(survey, cell) - blind;
    open += 1 - blind;
  }
  return open === 0 ? null : Math.max(0, Math.round((100 * gained) / open));
}
