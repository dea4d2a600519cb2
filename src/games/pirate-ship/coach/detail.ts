import { msg, sentences, type Message } from '../../../engine/message.ts';
import { at } from '../../../engine/result.ts';
import { cellsOf, lettersOf, nameOf, type Cell } from '../sea.ts';
import { SHIP_NAMES } from '../ships.ts';
import type { Shot } from '../types.ts';
import { chanceAt, followUpAt, hasHotter, percentOf } from './facts.ts';
import type { Survey } from './survey.ts';

/** A square that is picked out on the map. */
interface Mark {
  cell: Cell;
  /** What stands in the square. */
  label: Message;
  /** Its line in the key. */
  caption: Message;
}

/**
 * The heat map of one shot, for `review.ejs`. A stored review holds up to 100, so the squares are flat
 * lists and not an object each.
 */
export interface Detail {
  letters: string[];
  rows: { number: number; cells: Cell[] }[];
  /** By cell: the chance of a hit in percent, or what an earlier shot found. */
  squares: (number | 'hit' | 'miss')[];
  /** By cell: from 0, where no shot can hit, to `SHADES` for the likeliest square. */
  shades: number[];
  played: Mark;
  /** Null where no square was better than another. */
  coach: Mark | null;
  /** Whether the two marks are on one square. */
  agreed: boolean;
  /** What the figures are. */
  note: Message;
}

const SHADES = 6;

function tellResult({ hit, sunk }: Shot): Message {
  if (sunk) return msg('It sank the {ship}.', { ship: SHIP_NAMES[sunk] });
  return hit ? msg('It hit.') : msg('It missed.');
}

function playedMark(survey: Survey, shot: Shot, agreed: boolean): Mark {
  const { cell } = shot;
  const percent = percentOf(at(survey.heat, cell));
  return {
    cell,
    label: agreed
      ? msg('{percent, number}<unseen>, your shot, the coach’s shot</unseen>', { percent })
      : msg('{percent, number}<unseen>, your shot</unseen>', { percent }),
    caption: sentences(
      msg('Your shot: <b>{square}</b>, {chance, number, percent}.', {
        square: nameOf(survey.sea.size, cell),
        chance: chanceAt(survey, cell),
      }),
      tellResult(shot),
    ),
  };
}

/** Why the coach passed over a likelier square, if it did. */
function asideOn(survey: Survey, best: Cell): Message | null {
  if (!hasHotter(survey, best) || followUpAt(survey, best)) return null;
  return msg(
    'It is not the likeliest square, but helps to close the gaps where the {ship} could hide.',
    { ship: SHIP_NAMES[survey.shortest.name] },
  );
}

function coachMark(survey: Survey, cell: Cell, agreed: boolean): Mark {
  const percent = percentOf(at(survey.heat, cell));
  return {
    cell,
    label: msg('{percent, number}<unseen>, the coach’s shot</unseen>', { percent }),
    caption: agreed
      ? msg('The coach’s: the same.')
      : sentences(
          msg('The coach’s: <b>{square}</b>, {chance, number, percent}.', {
            square: nameOf(survey.sea.size, cell),
            chance: chanceAt(survey, cell),
          }),
          asideOn(survey, cell),
        ),
  };
}

function rowsOf(size: number): Detail['rows'] {
  const cells = cellsOf(size);
  return Array.from({ length: size }, (_, row) => ({
    number: row + 1,
    cells: cells.slice(row * size, (row + 1) * size),
  }));
}

export function detailOf(survey: Survey, shot: Shot, best: Cell | null): Detail {
  const { sea, heat } = survey;
  const percents = heat.map(percentOf);
  const squares: Detail['squares'] = [...percents];
  for (const { cell, hit } of sea.shots) squares[cell] = hit ? 'hit' : 'miss';
  // A sea with no better square is drawn evenly warm, and not all ablaze.
  const hottest = best === null ? 100 : Math.max(...percents);
  const agreed = best === shot.cell;
  return {
    letters: lettersOf(sea.size),
    rows: rowsOf(sea.size),
    squares,
    // Squaring spreads the shades over the likelier squares, among which the choice lies.
    shades: percents.map((percent) => Math.ceil(SHADES * (percent / hottest) ** 2)),
    played: playedMark(survey, shot, agreed),
    coach: best === null ? null : coachMark(survey, best, agreed),
    agreed,
    note: survey.estimate
      ? msg('The chance of a hit, in percent. 0 and 100 are proved, and the rest are estimates.')
      : msg('The chance of a hit, in percent.'),
  };
}
