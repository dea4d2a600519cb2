import type { Hint } from '../../../engine/coach.ts';
import { msg } from '../../../engine/message.ts';
import { at } from '../../../engine/result.ts';
import { isPureLuck } from '../deduce.ts';
import { heatMap } from '../heat.ts';
import { formatMove } from '../notation.ts';
import { allPlacements, overlap, spotOf, type Placement } from '../sea.ts';
import { SHIP_NAMES } from '../ships.ts';
import type { View } from '../types.ts';
import { percentOf } from './facts.ts';
import { touch } from './survey.ts';

/** A ship that is placed is worth moving only if that lowers its risk by more than this. */
const WORTH_MOVING = 0.02;

const ANYWHERE = msg(
  'Classic is pure luck: the enemy fires at random, so no square is safer than another.',
);
const SHUFFLE: Hint = {
  nudge: ANYWHERE,
  move: 'shuffle',
  why: msg('Every hiding place is as good as the next, so let chance choose.'),
};
const READY_ANYWHERE: Hint = {
  nudge: ANYWHERE,
  move: 'ready',
  why: msg('Every hiding place is as good as the next, so start the battle.'),
};
const READY: Hint = {
  nudge: msg('Look over your fleet. Is there a ship that a gunner would find early?'),
  move: 'ready',
  why: msg('Moving a ship would hide it little better, so start the battle.'),
};

const warmth = (heat: readonly number[], placement: Placement): number =>
  placement.reduce((sum, cell) => sum + at(heat, cell), 0) / placement.length;

interface Hideout {
  ship: number;
  placement: Placement;
  /** How much less risk it has than where the ship lies now. */
  gain: number;
}

/** Where a gunner who knows the odds looks last, and apart from the other ships. */
function hideoutFor({ size, ships, fleet }: View, heat: readonly number[], ship: number): Hideout {
  const taken = fleet.toSpliced(ship, 1).flat();
  // Warmth is below 1, so any placement that stands apart beats every one that touches.
  const risk = (placement: Placement): number =>
    warmth(heat, placement) +
    Number(placement.some((cell) => taken.some((other) => touch(size, cell, other))));
  const placement = allPlacements(size, at(ships, ship).length)
    .filter((free) => !overlap(free, taken))
    .reduce((one, other) => (risk(other) < risk(one) - 1e-9 ? other : one));
  const now = fleet[ship];
  return { ship, placement, gain: now ? risk(now) - risk(placement) : Infinity };
}

function hintAt({ size, ships, fleet }: View, heat: readonly number[], hideout: Hideout): Hint {
  const { name } = at(ships, hideout.ship);
  const ship = SHIP_NAMES[name];
  const to = spotOf(size, hideout.placement);
  const others = ships.slice(0, fleet.length).toSpliced(hideout.ship, 1);
  return {
    nudge:
      others.length === 0
        ? msg(
            'A gunner who knows the odds starts where ships fit in the most ways. Where would he look for your {ship} last?',
            { ship },
          )
        : msg(
            'Shots around one ship often find its neighbour. Keep the {ship} clear of your {placed}, in water that a gunner would search last.',
            { ship, placed: others.map((other) => SHIP_NAMES[other.name]) },
          ),
    move: formatMove({ ship: name, to }),
    why: msg(
      '{move} hides the {ship} in water that a gunner searches late: he puts the chance of a ship at about {there, number, percent} a square there, against {middle, number, percent} in the middle.',
      {
        move: formatMove(to),
        ship,
        there: percentOf(warmth(heat, hideout.placement)) / 100,
        middle: percentOf(Math.max(...heat)) / 100,
      },
    ),
  };
}

/** Hides the next ship. Once all are placed, it moves the worst hidden, until none is worth moving. */
export function placingHint(view: View): Hint {
  const { size, ships, fleet } = view;
  const whole = fleet.length === ships.length;
  if (isPureLuck({ ships })) return whole ? READY_ANYWHERE : SHUFFLE;

  const heat = heatMap({ size, ships, shots: [] });
  const hideout = (whole ? [...ships.keys()] : [fleet.length])
    .map((ship) => hideoutFor(view, heat, ship))
    .reduce((one, other) => (other.gain > one.gain ? other : one));
  return hideout.gain > WORTH_MOVING ? hintAt(view, heat, hideout) : READY;
}
