import { msg, sentences, type Message } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { isSunk } from './deduce.ts';
import { headingOf, lettersOf, nameOf, namesOf, pointOf } from './sea.ts';
import type { Cell, Placement, Point } from './sea.ts';
import {
  centreOf,
  crossesAt,
  dotsAt,
  shipShape,
  transformTo,
  viewBoxOf,
  type ShipShape,
} from './shapes.ts';
import { SHIP_NAMES } from './ships.ts';
import type { KnownSea, Ship } from './types.ts';

/** One sea, ready for `sea.ejs` to draw. */
export interface Picture {
  size: number;
  letters: string[];
  numbers: number[];
  viewBox: string;
  hulls: { shape: ShipShape; transform: string; sunk: boolean }[];
  paths: { misses: string; hits: string; crosses: string };
  /** The ring round the latest shot. Its id is new with each shot. */
  last: { id: string; x: number; y: number } | null;
  /** The same in words, for a screen reader. */
  description: Message;
}

/** By ship: where the viewer knows it to lie. */
type KnownFleet = readonly (Placement | null)[];

function cellsFiredAt({ shots }: KnownSea): { hits: Cell[]; misses: Cell[] } {
  return {
    hits: shots.filter(({ hit }) => hit).map(({ cell }) => cell),
    misses: shots.filter(({ hit }) => !hit).map(({ cell }) => cell),
  };
}

function describeShip(size: number, { name, length }: Ship, placement: Placement): Message {
  const ship = SHIP_NAMES[name];
  const [from, to] = [nameOf(size, at(placement, 0)), nameOf(size, at(placement, length - 1))];
  return length === 1
    ? msg('{ship} at {square}.', { ship, square: from })
    : msg('{ship} at {from} to {to}.', { ship, from, to });
}

function describe(sea: KnownSea, fleet: KnownFleet): Message {
  const { size, ships } = sea;
  const { hits, misses } = cellsFiredAt(sea);
  const parts = fleet.flatMap((placement, index) =>
    placement ? describeShip(size, at(ships, index), placement) : [],
  );
  if (hits.length > 0) {
    parts.push(
      msg('{hits, plural, one {# hit} other {# hits}}: {squares}.', {
        hits: hits.length,
        squares: namesOf(size, hits).join(', '),
      }),
    );
  }
  if (misses.length > 0) {
    parts.push(
      msg('{misses, plural, one {# miss} other {# misses}}: {squares}.', {
        misses: misses.length,
        squares: namesOf(size, misses).join(', '),
      }),
    );
  }
  const [first, ...rest] = parts;
  return first ? sentences(first, ...rest) : msg('Open water.');
}

/** `side` tells the seas of one page apart. */
export function pictureOf(side: string, sea: KnownSea, fleet: KnownFleet): Picture {
  const { size, ships, shots } = sea;
  const { hits, misses } = cellsFiredAt(sea);
  const point = (cell: Cell): Point => pointOf(size, cell);
  const last = shots.at(-1);
  return {
    size,
    letters: lettersOf(size),
    numbers: Array.from({ length: size }, (_, row) => row + 1),
    viewBox: viewBoxOf(size, size),
    hulls: fleet.flatMap((placement, index) => {
      if (!placement) return [];
      return {
        shape: shipShape(placement.length),
        transform: transformTo(point(at(placement, 0)), headingOf(placement)),
        sunk: isSunk(sea, at(ships, index)),
      };
    }),
    paths: {
      misses: dotsAt(misses.map(point)),
      hits: dotsAt(hits.map(point)),
      crosses: crossesAt(hits.map(point)),
    },
    last: last ? { id: `${side}-${nameOf(size, last.cell)}`, ...centreOf(point(last.cell)) } : null,
    description: describe(sea, fleet),
  };
}
