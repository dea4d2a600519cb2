// How well a fleet is hidden. `bench/coach/hiding.ts` measures what each weakness costs.
import type { Grade, Verdict } from '../../../engine/coach.ts';
import { msg, sentences, type Message } from '../../../engine/message.ts';
import { at } from '../../../engine/result.ts';
import { isPureLuck } from '../deduce.ts';
import { pointOf, type Placement } from '../sea.ts';
import { SHIP_NAMES } from '../ships.ts';
import type { View } from '../types.ts';
import { touch } from './survey.ts';

type Fleet = Pick<View, 'size' | 'fleet'>;

/** With this many ships at the edge, a fleet lasts longer than most against the Captain. */
const ENOUGH_AT_EDGE = 3;
/** A good fleet has no more weaknesses than this. */
const FORGIVEN = 2;
/** In hits, as a shot's cost is. It is small, because how a fleet fares is mostly luck. */
const COST_OF_WEAKNESS = 0.05;

/** Each pair of ships that share a side, by their places in the fleet. */
export function touchingPairs({ size, fleet }: Fleet): [number, number][] {
  const meet = (one: Placement, other: Placement): boolean =>
    one.some((cell) => other.some((next) => touch(size, cell, next)));
  return fleet.flatMap((ship, second) =>
    fleet
      .slice(0, second)
      .flatMap((earlier, first): [number, number][] =>
        meet(earlier, ship) ? [[first, second]] : [],
      ),
  );
}

export function shipsAtEdge({ size, fleet }: Fleet): number {
  const isEdge = (line: number): boolean => line === 0 || line === size - 1;
  return fleet.filter((ship) =>
    ship
      .map((cell) => pointOf(size, cell))
      .some(({ column, row }) => isEdge(column) || isEdge(row)),
  ).length;
}

function lessonOn(view: View, shortOfEdge: number): Message {
  const pairs = touchingPairs(view);
  if (gradeOf(pairs.length + shortOfEdge) === 'good')
    return msg('Your fleet was hidden well enough.');
  if (shortOfEdge > pairs.length)
    return msg('Most of your ships were out in the middle, where a clever gunner looks first.');
  const [pair] = pairs;
  if (!pair) return msg('Well hidden: your ships were apart, and most reached the edge.');
  return msg('Your {ships} touched, so shots around one could find the other.', {
    ships: pair.map((ship) => SHIP_NAMES[at(view.ships, ship).name]),
  });
}

function gradeOf(weaknesses: number): Grade {
  if (weaknesses === 0) return 'best';
  return weaknesses <= FORGIVEN ? 'good' : 'inaccuracy';
}

/** For the view just after a fleet was made final. It goes by where the ships lie, and not by the battle. */
export function fleetVerdict(view: View): Verdict {
  const [pairs, atEdge] = [touchingPairs(view).length, shipsAtEdge(view)];
  const common = {
    deed: msg('You hid your fleet'),
    showsAfter: true,
    possible: msg('You could put your ships anywhere that they fitted.'),
    best: null,
    fault: null,
    detail: null,
  } as const;
  if (isPureLuck(view)) {
    const lesson = msg('One hiding place was as good as another.');
    return { ...common, grade: 'luck', lesson, why: lesson, cost: 0, estimate: false };
  }
  const shortOfEdge = Math.max(0, ENOUGH_AT_EDGE - atEdge);
  return {
    ...common,
    grade: gradeOf(pairs + shortOfEdge),
    lesson: lessonOn(view, shortOfEdge),
    why: sentences(
      msg(
        '{pairs, plural, =0 {None of your ships} one {One pair of your ships} other {# pairs of your ships}} touched, and {atEdge, number} of the {ships, number} reached the edge.',
        { pairs, atEdge, ships: view.ships.length },
      ),
      msg('The Bosun finds touching ships sooner, and the Captain searches the edge late.'),
    ),
    cost: COST_OF_WEAKNESS * (pairs + shortOfEdge),
    estimate: true,
  };
}
