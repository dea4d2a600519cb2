import { at } from '../../../engine/result.ts';
import { list } from '../../../engine/text.ts';
import { nameOf, type Cell } from '../sea.ts';
import { CERTAIN, leadsOf, touch, type Survey } from './survey.ts';

/** A whole percentage. Only the impossible gets 0, and only the certain 100. */
export function percentOf(chance: number): number {
  if (chance === 0) return 0;
  return chance > CERTAIN ? 100 : Math.min(99, Math.max(1, Math.round(100 * chance)));
}

export const oddsAt = ({ heat }: Survey, cell: Cell): string => `${percentOf(at(heat, cell))}%`;

/** "hit at D5", "hits at D5 and E5" */
export function hitsAt(size: number, cells: readonly Cell[]): string {
  const names = cells.toSorted((one, other) => one - other).map((cell) => nameOf(size, cell));
  return `${names.length === 1 ? 'hit' : 'hits'} at ${list(names)}`;
}

/** How a cell lies to the hits that it follows up: "next to your hit at D5". Null if there are none. */
export function bearingOf(survey: Survey, cell: Cell): string | null {
  const { size } = survey.chart;
  const leads = leadsOf(survey, cell);
  if (leads.length === 0) return null;
  const beside = leads.length === 1 && touch(size, cell, at(leads, 0));
  return `${beside ? 'next to' : 'in line with'} your ${hitsAt(size, leads)}`;
}

/** "the Sloop", or "the ships afloat" */
export function quarryOf({ afloat, shortest }: Survey): string {
  return afloat.length === 1 ? `the ${shortest.name}` : 'the ships afloat';
}

/** Whether some square is a likelier hit, by enough to show on the map. */
export function hasHotter({ heat }: Survey, cell: Cell): boolean {
  return percentOf(Math.max(...heat)) > percentOf(at(heat, cell));
}
