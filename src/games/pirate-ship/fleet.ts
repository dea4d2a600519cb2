import type { Random } from '../../engine/chance.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import { count } from '../../engine/text.ts';
import { allBerths, berthFrom, nameOf, overlap } from './sea.ts';
import type { Berth, Cell, Heading } from './sea.ts';
import type { Chart, Shot } from './types.ts';

type Waters = Pick<Chart, 'size' | 'ships'>;

/** The berth that the next ship of a fleet would take, if it may. */
export function nextBerth(
  { size, ships }: Waters,
  fleet: readonly Berth[],
  from: Cell,
  heading: Heading,
): Result<Berth> {
  const { name, length } = at(ships, fleet.length);
  const berth = berthFrom(size, from, heading, length);
  if (!berth) {
    const [edge, back] = heading === 'across' ? ['right', 'left'] : ['bottom', 'up'];
    return refuse(
      `The ${name} is ${count(length, 'square')} long, so ${nameOf(size, from)} ${heading} ` +
        `would hang over the ${edge} edge. Start further ${back}.`,
    );
  }
  for (const cell of berth) {
    const other = ships[fleet.findIndex((taken) => taken.includes(cell))];
    if (other) {
      return refuse(
        `The ${name} would overlap your ${other.name} at ${nameOf(size, cell)}. Choose open water.`,
      );
    }
  }
  return ok(berth);
}

/**
 * Places the remaining ships so that every legal way of doing so is equally likely. A clash starts
 * the whole draw again: drawing only the one ship again would favour some fleets over others.
 */
export function completeFleet(
  { size, ships }: Waters,
  placed: readonly Berth[],
  random: Random,
): Berth[] {
  const rest = ships.slice(placed.length);
  for (;;) {
    const fleet = [...placed, ...rest.map(({ length }) => random.pick(allBerths(size, length)))];
    if (fleet.every((berth, i) => !fleet.slice(0, i).some((other) => overlap(berth, other)))) {
      return fleet;
    }
  }
}

/** What each of a series of shots at a fleet tells the shooter. */
export function reportShots(
  { ships }: Waters,
  fleet: readonly Berth[],
  cells: readonly Cell[],
): Shot[] {
  const unhit = fleet.map((berth) => berth.length);
  return cells.map((cell) => {
    const struck = fleet.findIndex((berth) => berth.includes(cell));
    if (struck < 0) return { cell, hit: false, sunk: null };
    unhit[struck] = at(unhit, struck) - 1;
    return { cell, hit: true, sunk: unhit[struck] === 0 ? at(ships, struck).name : null };
  });
}
