// Turns a press on a square into a move that fits, so that nobody has to count squares from the edge.
import { at } from '../../engine/result.ts';
import { formatMove } from './notation.ts';
import { allPlacements, headingOf, overlap, pointOf, spotOf } from './sea.ts';
import type { Cell, Placement } from './sea.ts';
import type { View } from './types.ts';

function placesFor({ size, ships, fleet }: View, ship: number): Placement[] {
  const taken = fleet.toSpliced(ship, 1).flat();
  return allPlacements(size, at(ships, ship).length).filter((place) => !overlap(place, taken));
}

function distance(size: number, one: Cell, other: Cell): number {
  const [a, b] = [pointOf(size, one), pointOf(size, other)];
  return Math.hypot(a.column - b.column, a.row - b.row);
}

function cheapest(
  { size, ships }: View,
  ship: number,
  places: Placement[],
  cost: (place: Placement) => number,
): string | null {
  const [best] = places.toSorted((one, other) => cost(one) - cost(other));
  return best ? formatMove({ ship: at(ships, ship).name, to: spotOf(size, best) }) : null;
}

/**
 * Lays a ship over a square. A new ship starts there, and one that is placed moves no further than
 * it must. Either turns only if it cannot fit otherwise. `null` if it cannot fit at all.
 */
export function moveOver(view: View, ship: number, cell: Cell): string | null {
  const { size, fleet } = view;
  const now = fleet[ship] ?? [cell];
  const places = placesFor(view, ship).filter((place) => place.includes(cell));
  const unturned = places.filter((place) => headingOf(place) === headingOf(now));
  return cheapest(view, ship, unturned.length > 0 ? unturned : places, (place) =>
    distance(size, at(place, 0), at(now, 0)),
  );
}

/** Turns a ship about one of its squares, or as near to that as there is room. */
export function moveToTurn(view: View, ship: number, pivot: Cell): string | null {
  const now = at(view.fleet, ship);
  const places = placesFor(view, ship).filter((place) => headingOf(place) !== headingOf(now));
  return cheapest(view, ship, places, (place) =>
    distance(view.size, at(place, now.indexOf(pivot)), pivot),
  );
}
