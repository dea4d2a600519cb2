import type { Random } from '../../engine/chance.ts';
import { msg, type Message } from '../../engine/message.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import { formatMove } from './notation.ts';
import { allPlacements, cellAt, letterOf, nameOf, nameOfPoint } from './sea.ts';
import { overlap, placementFrom, pointOf } from './sea.ts';
import type { Placement, Cell, Heading, Point } from './sea.ts';
import { SHIP_NAMES } from './ships.ts';
import type { KnownSea, Ship, Shot } from './types.ts';

type SeaAndShips = Pick<KnownSea, 'size' | 'ships'>;

export function locate({ size }: SeaAndShips, point: Point): Result<Cell> {
  const cell = cellAt(size, point);
  if (cell !== null) return ok(cell);
  return refuse(
    msg(
      '{square} is off the map. Use the letters A to {lastLetter} and the numbers 1 to {size, number}.',
      { square: nameOfPoint(point), lastLetter: letterOf(size - 1), size },
    ),
  );
}

function tellOverhang(size: number, { name, length }: Ship, from: Cell, heading: Heading): Message {
  const ship = SHIP_NAMES[name];
  const move = formatMove({ ...pointOf(size, from), heading });
  return heading === 'across'
    ? msg(
        'The {ship} is {length, plural, one {# square} other {# squares}} long, so {move} would hang over the right edge. Start further left.',
        { ship, length, move },
      )
    : msg(
        'The {ship} is {length, plural, one {# square} other {# squares}} long, so {move} would hang over the bottom edge. Start further up.',
        { ship, length, move },
      );
}

/** The placement that one ship of a fleet would take, if it may. Its old place is not in its way. */
export function placementOf(
  { size, ships }: SeaAndShips,
  fleet: readonly Placement[],
  index: number,
  from: Cell,
  heading: Heading,
): Result<Placement> {
  const ship = at(ships, index);
  const placement = placementFrom(size, from, heading, ship.length);
  if (!placement) return refuse(tellOverhang(size, ship, from, heading));
  for (const cell of placement) {
    const other = ships[fleet.findIndex((taken) => taken.includes(cell))];
    if (other && other !== ship) {
      return refuse(
        msg('The {ship} would overlap your {other} at {square}. Choose open water.', {
          ship: SHIP_NAMES[ship.name],
          other: SHIP_NAMES[other.name],
          square: nameOf(size, cell),
        }),
      );
    }
  }
  return ok(placement);
}

/**
 * Places the remaining ships so that every legal way of doing so is equally likely. A clash starts
 * the whole draw again: drawing only the one ship again would favour some fleets over others.
 */
export function completeFleet(
  { size, ships }: SeaAndShips,
  placed: readonly Placement[],
  random: Random,
): Placement[] {
  const rest = ships.slice(placed.length);
  for (;;) {
    const fleet = [
      ...placed,
      ...rest.map(({ length }) => random.pick(allPlacements(size, length))),
    ];
    if (
      fleet.every((placement, i) => !fleet.slice(0, i).some((other) => overlap(placement, other)))
    ) {
      return fleet;
    }
  }
}

/** What each of a series of shots at a fleet tells the shooter. */
export function reportShots(
  { ships }: SeaAndShips,
  fleet: readonly Placement[],
  cells: readonly Cell[],
): Shot[] {
  const unhit = fleet.map((placement) => placement.length);
  return cells.map((cell) => {
    const struck = fleet.findIndex((placement) => placement.includes(cell));
    if (struck < 0) return { cell, hit: false, sunk: null };
    unhit[struck] = at(unhit, struck) - 1;
    return { cell, hit: true, sunk: unhit[struck] === 0 ? at(ships, struck).name : null };
  });
}
