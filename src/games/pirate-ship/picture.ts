import { at } from '../../engine/result.ts';
import { count } from '../../engine/text.ts';
import { isSunk } from './deduce.ts';
import { headingOf, letterOf, nameOf, pointOf } from './sea.ts';
import type { Berth, Heading, Point } from './sea.ts';
import type { Chart, Shot } from './types.ts';

/** One sea, ready to draw. */
export interface Picture {
  letters: string[];
  hulls: (Point & { heading: Heading; length: number; sunk: boolean })[];
  hits: Point[];
  misses: Point[];
  last: (Point & { name: string }) | null;
  /** The same in words, for a screen reader. */
  description: string;
  roster: { name: string; length: number; sunk: boolean }[];
  afloat: number;
}

function describe({ size, ships, shots }: Chart, berths: readonly (Berth | null)[]): string {
  const lies = berths.flatMap((berth, index) => {
    if (!berth) return [];
    const to = berth.length > 1 ? ` to ${nameOf(size, at(berth, berth.length - 1))}` : '';
    return `${at(ships, index).name} at ${nameOf(size, at(berth, 0))}${to}.`;
  });
  const tally = (some: Shot[], one: string, many: string): string[] => {
    const cells = some.map(({ cell }) => cell).sort((a, b) => a - b);
    const names = cells.map((cell) => nameOf(size, cell)).join(', ');
    return some.length === 0 ? [] : [`${count(some.length, one, many)}: ${names}.`];
  };
  const hits = shots.filter(({ hit }) => hit);
  const misses = shots.filter(({ hit }) => !hit);
  const marks = [...tally(hits, 'hit', 'hits'), ...tally(misses, 'miss', 'misses')];
  return [...lies, ...marks].join(' ') || 'Open water.';
}

/** `berths` gives, by ship, where the viewer knows it to lie. */
export function pictureOf(chart: Chart, berths: readonly (Berth | null)[]): Picture {
  const { size, ships, shots } = chart;
  const roster = ships.map((ship) => ({ ...ship, sunk: isSunk(chart, ship) }));
  const marks = (hits: boolean): Point[] =>
    shots.filter(({ hit }) => hit === hits).map(({ cell }) => pointOf(size, cell));
  const last = shots.at(-1);
  return {
    letters: Array.from({ length: size }, (_, column) => letterOf(column)),
    hulls: berths.flatMap((berth, index) => {
      if (!berth) return [];
      const { length, sunk } = at(roster, index);
      return { ...pointOf(size, at(berth, 0)), heading: headingOf(berth), length, sunk };
    }),
    hits: marks(true),
    misses: marks(false),
    last: last ? { ...pointOf(size, last.cell), name: nameOf(size, last.cell) } : null,
    description: describe(chart, berths),
    roster,
    afloat: roster.filter(({ sunk }) => !sunk).length,
  };
}
