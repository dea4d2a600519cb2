import { at } from '../../../engine/result.ts';
import { letterOf, nameOf, type Cell } from '../sea.ts';
import type { Shot } from '../types.ts';
import type { Survey } from './survey.ts';
import { bearingOf, hasHotter, percentOf } from './wording.ts';

interface Mark {
  cell: Cell;
  name: string;
  percent: number;
}

/** The heat map of one shot. A stored review holds up to 100, so the squares are flat lists. */
export interface Detail {
  letters: string[];
  /** By cell: the chance of a hit in percent, or what an earlier shot found. */
  squares: (number | 'hit' | 'miss')[];
  /** By cell: from 0, where no shot can hit, to `SHADES` for the likeliest square. */
  shades: number[];
  played: Mark & { result: string };
  /** Null where no square was better than another. */
  coach: Mark | null;
  /** Why the coach passed over a likelier square, if it did and the player fired elsewhere. */
  aside: string | null;
}

const SHADES = 6;

function asideOn(survey: Survey, best: Cell): string | null {
  if (!hasHotter(survey, best) || bearingOf(survey, best)) return null;
  return `It is not the likeliest square, but does most to close the gaps where the ${survey.shortest.name} could hide.`;
}

export function detailOf(survey: Survey, shot: Shot, best: Cell | null): Detail {
  const { chart, heat } = survey;
  const percents = heat.map(percentOf);
  const squares: Detail['squares'] = [...percents];
  for (const { cell, hit } of chart.shots) squares[cell] = hit ? 'hit' : 'miss';
  // A sea with no better square is drawn evenly warm, and not all ablaze.
  const hottest = best === null ? 100 : Math.max(...percents);
  const mark = (cell: Cell): Mark => ({
    cell,
    name: nameOf(chart.size, cell),
    percent: at(percents, cell),
  });
  const result = shot.sunk ? `sank the ${shot.sunk}` : shot.hit ? 'hit' : 'missed';
  return {
    letters: Array.from({ length: chart.size }, (_, column) => letterOf(column)),
    squares,
    // Squaring spreads the shades over the likelier squares, among which the choice lies.
    shades: percents.map((percent) => Math.ceil(SHADES * (percent / hottest) ** 2)),
    played: { ...mark(shot.cell), result },
    coach: best === null ? null : mark(best),
    aside: best === null || best === shot.cell ? null : asideOn(survey, best),
  };
}
