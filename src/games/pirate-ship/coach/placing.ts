import type { Hint } from '../../../engine/coach.ts';
import { at } from '../../../engine/result.ts';
import { list } from '../../../engine/text.ts';
import { isPureLuck } from '../deduce.ts';
import { heatMap } from '../heat.ts';
import { formatMove } from '../notation.ts';
import { allBerths, headingOf, overlap, pointOf, type Berth } from '../sea.ts';
import type { View } from '../types.ts';
import { touch } from './survey.ts';
import { percentOf } from './wording.ts';

const ANYWHERE: Hint = {
  nudge: 'Classic is pure luck: the enemy fires at random, so no square is safer than another.',
  move: 'random',
  why: 'Every hiding place is as good as the next, so let chance choose.',
};

/** Hides the next ship where a gunner who knows the odds looks last, and apart from the others. */
export function placingHint({ size, ships, fleet }: View): Hint {
  if (isPureLuck({ ships })) return ANYWHERE;
  const { name, length } = at(ships, fleet.length);
  const heat = heatMap({ size, ships, shots: [] });
  const taken = fleet.flat();

  const warmth = (berth: Berth): number =>
    berth.reduce((sum, cell) => sum + at(heat, cell), 0) / length;
  // Warmth is below 1, so any berth that stands apart beats every one that touches.
  const risk = (berth: Berth): number =>
    warmth(berth) + Number(berth.some((cell) => taken.some((other) => touch(size, cell, other))));
  const berth = allBerths(size, length)
    .filter((free) => !overlap(free, taken))
    .reduce((one, other) => (risk(other) < risk(one) - 1e-9 ? other : one));

  const move = formatMove({ ...pointOf(size, at(berth, 0)), heading: headingOf(berth) });
  const placed = list(ships.slice(0, fleet.length).map((ship) => ship.name));
  return {
    nudge:
      fleet.length === 0
        ? `A gunner who knows the odds starts where ships fit in the most ways. Where would he look for your ${name} last?`
        : `Shots around one ship often find its neighbour. Keep the ${name} clear of your ${placed}, in water that a gunner would search last.`,
    move,
    why:
      `${move} hides the ${name} where a gunner expects least: he puts the chance of a ship at about ` +
      `${percentOf(warmth(berth))}% a square there, against ${percentOf(Math.max(...heat))}% in the middle.`,
  };
}
