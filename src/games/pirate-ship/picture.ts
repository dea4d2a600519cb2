import type { Study } from '../../engine/definition.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { isSunk } from './deduce.ts';
import { cellNamed, headingOf, lettersOf, nameOf, namesOf, pointOf } from './sea.ts';
import type { Cell, Placement, Point } from './sea.ts';
import { crossesAt, dotsAt, shipShape, transformTo, viewBoxOf, type ShipShape } from './shapes.ts';
import { SHIP_NAMES, type ShipId } from './ships.ts';
import type { KnownSea, Ship } from './types.ts';

/** Which sea of a page this is. `home` is the viewer's own, before the battle. */
type Which = 'home' | 'own' | 'enemy' | 'example';

/** The enemy's shot follows the viewer's by this many milliseconds, as in the style sheet. */
const BEAT_MS = 400;

interface Hull {
  name: ShipId;
  /** New when the ship is moved, sunk or revealed, each of which is a moment. */
  id: string | null;
  shape: ShipShape;
  transform: string;
  sunk: boolean;
  held: boolean;
  /** What a move calls it, while it can be dragged. */
  ship: ShipId | null;
}

/** One sea, ready for `sea.ejs` to draw. */
export interface Picture {
  which: Which;
  size: number;
  letters: string[];
  numbers: number[];
  viewBox: string;
  hulls: Hull[];
  /** Every shot but the latest. */
  paths: { misses: string; hits: string; crosses: string };
  /** The latest shot. Its id is new with each. */
  last: { id: string; transform: string; hit: boolean; sound: string; delay: number } | null;
  /** In a study: the shot that was played, and a better one. */
  sights: { whose: 'played' | 'better'; transform: string }[];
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

function hullsOf(which: Which, sea: KnownSea, fleet: KnownFleet, held: number | null): Hull[] {
  return fleet.flatMap((placement, index) => {
    if (!placement) return [];
    const ship = at(sea.ships, index);
    const [from, heading] = [at(placement, 0), headingOf(placement)];
    const sunk = isSunk(sea, ship);
    return {
      name: ship.name,
      id: which === 'own' && !sunk ? null : `${which}-${index}-${from}${heading}`,
      shape: shipShape(placement.length),
      transform: transformTo(pointOf(sea.size, from), heading),
      sunk,
      held: index === held,
      ship: held === null ? null : ship.name,
    };
  });
}

function lastShotOf(which: Which, { size, shots }: KnownSea): Picture['last'] {
  const shot = shots.at(-1);
  if (!shot) return null;
  const { cell, hit, sunk } = shot;
  return {
    id: `${which}-${nameOf(size, cell)}`,
    transform: transformTo(pointOf(size, cell), 'across'),
    hit,
    sound: sunk ? 'crash' : hit ? 'hit' : 'splash',
    delay: which === 'own' ? BEAT_MS : 0,
  };
}

function pathsOf(sea: KnownSea): Picture['paths'] {
  const { hits, misses } = cellsFiredAt(sea);
  const point = (cell: Cell): Point => pointOf(sea.size, cell);
  return {
    misses: dotsAt(misses.map(point)),
    hits: dotsAt(hits.map(point)),
    crosses: crossesAt(hits.map(point)),
  };
}

/** The model of `still-sea.ejs`, in which the latest shot is drawn like the rest. */
export function stillPictureOf(sea: KnownSea, fleet: KnownFleet): Picture {
  return { ...pictureOf('example', sea, fleet), paths: pathsOf(sea), last: null };
}

export function sightsOf({ size }: KnownSea, study: Study): Picture['sights'] {
  return (['played', 'better'] as const).flatMap((whose) => {
    const cell = cellNamed(size, study[whose] ?? '');
    return cell < 0 ? [] : { whose, transform: transformTo(pointOf(size, cell), 'across') };
  });
}

/** `held` is the ship that the viewer has in hand. */
export function pictureOf(
  which: Which,
  sea: KnownSea,
  fleet: KnownFleet,
  held: number | null = null,
): Picture {
  const { size, shots } = sea;
  return {
    which,
    size,
    letters: lettersOf(size),
    numbers: Array.from({ length: size }, (_, row) => row + 1),
    viewBox: viewBoxOf(size, size),
    hulls: hullsOf(which, sea, fleet, held),
    paths: pathsOf({ ...sea, shots: shots.slice(0, -1) }),
    last: lastShotOf(which, sea),
    sights: [],
    description: describe(sea, fleet),
  };
}
