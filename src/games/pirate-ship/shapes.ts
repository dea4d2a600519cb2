// The SVG of a sea. A square is 10 units wide, and A1 is centred on 0 0.
import type { Heading, Point } from './sea.ts';

const SQUARE = 10;

/** The paths of a ship from above, lying across from A1: the model of `ship.ejs`. */
export interface ShipShape {
  hull: string;
  spar: string;
  sail: string;
}

const BOAT: ShipShape = {
  hull: 'M-3.6-1.7Q1.5-3.6 4.2 0Q1.5 3.6-3.6 1.7z',
  spar: 'M-2.2-2v4',
  sail: 'M-.4-3.4q4.4 3.4 0 6.8q1-3.4 0-6.8',
};

export function shipShape(length: number): ShipShape {
  if (length === 1) return BOAT;
  const bow = (length - 1) * SQUARE;
  return {
    hull: `M-4-2q2-1 6-1H${bow - 4}q5 0 7.5 3q-2.5 3-7.5 3H2q-4 0-6-1z`,
    spar: `M-1-2.6v5.2M-1 0H${bow + 4.7}`,
    sail: `M-7-4.5${'m10 0q8 4.5 0 9q1.4-4.5 0-9'.repeat(length - 1)}`,
  };
}

export function viewBoxOf(columns: number, rows: number): string {
  return `-5 -5 ${columns * SQUARE} ${rows * SQUARE}`;
}

/** A ship out of the water: the model of `silhouette.ejs`. */
export interface Silhouette {
  length: number;
  shape: ShipShape;
  viewBox: string;
}

export function silhouetteOf(length: number): Silhouette {
  return { length, shape: shipShape(length), viewBox: viewBoxOf(length, 1) };
}

function centreOf({ column, row }: Point): { x: number; y: number } {
  return { x: column * SQUARE, y: row * SQUARE };
}

/** Takes a `shipShape` to where the ship lies. */
export function transformTo(from: Point, heading: Heading): string {
  const { x, y } = centreOf(from);
  return `translate(${x} ${y})${heading === 'down' ? 'rotate(90)' : ''}`;
}

function atEach(points: readonly Point[], stroke: string): string {
  return points
    .map(centreOf)
    .map(({ x, y }) => `M${x} ${y}${stroke}`)
    .join('');
}

/** Each is one path for all of its points, which keeps a page small. */
export const dotsAt = (points: readonly Point[]): string => atEach(points, 'h0');
export const crossesAt = (points: readonly Point[]): string => atEach(points, 'm-1-1l2 2m0-2l-2 2');
