import type { Hint } from '../../../engine/coach.ts';
import { msg } from '../../../engine/message.ts';
import { at } from '../../../engine/result.ts';
import { isPureLuck } from '../deduce.ts';
import { heatMap } from '../heat.ts';
import { formatMove } from '../notation.ts';
import { allPlacements, headingOf, overlap, pointOf, type Placement } from '../sea.ts';
import { SHIP_NAMES } from '../ships.ts';
import type { View } from '../types.ts';
import { percentOf } from './facts.ts';
import { touch } from './survey.ts';

const ANYWHERE: Hint = {
  nudge: msg(
    'Classic is pure luck: the enemy fires at random, so no square is safer than another.',
  ),
  move: 'random',
  why: msg('Every hiding place is as good as the next, so let chance choose.'),
};

/** Hides the next ship where a gunner who knows the odds looks last, and apart from the others. */
export function placingHint({ size, ships, fleet }: View): Hint {
  if (isPureLuck({ ships })) return ANYWHERE;
  const { name, length } = at(ships, fleet.length);
  const heat = heatMap({ size, ships, shots: [] });
  const taken = fleet.flat();

  const warmth = (placement: Placement): number =>
    placement.reduce((sum, cell) => sum + at(heat, cell), 0) / length;
  // Warmth is below 1, so any placement that stands apart beats every one that touches.
  const risk = (placement: Placement): number =>
    warmth(placement) +
    Number(placement.some((cell) => taken.some((other) => touch(size, cell, other))));
  const placement = allPlacements(size, length)
    .filter((free) => !overlap(free, taken))
    .reduce((one, other) => (risk(other) < risk(one) - 1e-9 ? other : one));

  const move = formatMove({ ...pointOf(size, at(placement, 0)), heading: headingOf(placement) });
  const ship = SHIP_NAMES[name];
  const placed = ships.slice(0, fleet.length).map((other) => SHIP_NAMES[other.name]);
  return {
    nudge:
      fleet.length === 0
        ? msg(
            'A gunner who knows the odds starts where ships fit in the most ways. Where would he look for your {ship} last?',
            { ship },
          )
        : msg(
            'Shots around one ship often find its neighbour. Keep the {ship} clear of your {placed}, in water that a gunner would search last.',
            { ship, placed },
          ),
    move,
    why: msg(
      '{move} hides the {ship} in water that a gunner searches late: he puts the chance of a ship at about {there, number, percent} a square there, against {middle, number, percent} in the middle.',
      {
        move,
        ship,
        there: percentOf(warmth(placement)) / 100,
        middle: percentOf(Math.max(...heat)) / 100,
      },
    ),
  };
}
