import type { Random } from '../../engine/chance.ts';
import { likelyShots } from './bosun.ts';
import { bestShots } from './captain.ts';
import { untried } from './deduce.ts';
import type { Move } from './notation.ts';
import { pointOf, type Cell } from './sea.ts';
import { configSchema, type KnownSea, type Level, type View } from './types.ts';

/** Each level narrows the sea down to some cells, and chance picks among them. */
const SHORTLISTS: Record<Level, (sea: KnownSea) => Cell[]> = {
  deckhand: untried,
  bosun: likelyShots,
  captain: bestShots,
};

export function chooseShot(sea: KnownSea, level: Level, random: Random): Cell {
  return random.pick(SHORTLISTS[level](sea));
}

export function computer(view: View, level: string, random: Random): Move {
  // The log of moves can be exported in mid-game, and this one word gives no ship away.
  if (view.task === 'place') return 'random';
  return pointOf(view.size, chooseShot(view, configSchema.shape.level.parse(level), random));
}
