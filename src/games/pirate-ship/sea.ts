/** A square of the sea, counted from 0 in reading order. */
export type Cell = number;

export const HEADINGS = ['across', 'down'] as const;
export type Heading = (typeof HEADINGS)[number];

/** Both count from 0. Letters name the columns and numbers the rows, as on a map. */
export interface Point {
  column: number;
  row: number;
}

/** Where a ship lies: its cells, from left to right or from top to bottom. */
export type Berth = readonly Cell[];

const A = 'A'.charCodeAt(0);

export const letterOf = (column: number): string => String.fromCharCode(A + column);
export const columnOf = (letter: string): number => letter.toUpperCase().charCodeAt(0) - A;
export const nameOfPoint = ({ column, row }: Point): string => `${letterOf(column)}${row + 1}`;
export const nameOf = (size: number, cell: Cell): string => nameOfPoint(pointOf(size, cell));

export function pointOf(size: number, cell: Cell): Point {
  return { column: cell % size, row: Math.floor(cell / size) };
}

/** `null` for a point that is off the sea. */
export function cellAt(size: number, { column, row }: Point): Cell | null {
  return column >= 0 && column < size && row >= 0 && row < size ? row * size + column : null;
}

export function cellsOf(size: number): Cell[] {
  return Array.from({ length: size * size }, (_, cell) => cell);
}

/** `null` if the ship would hang over the edge. */
export function berthFrom(
  size: number,
  from: Cell,
  heading: Heading,
  length: number,
): Cell[] | null {
  const { column, row } = pointOf(size, from);
  const [start, stride] = heading === 'across' ? [column, 1] : [row, size];
  return start + length > size ? null : Array.from({ length }, (_, step) => from + step * stride);
}

export function headingOf([first = 0, second = first + 1]: Berth): Heading {
  return second === first + 1 ? 'across' : 'down';
}

export function overlap(one: Berth, other: Berth): boolean {
  return one.some((cell) => other.includes(cell));
}

const knownBerths = new Map<string, readonly Berth[]>();

/** Every way that a ship can lie on an empty sea, each once. */
export function allBerths(size: number, length: number): readonly Berth[] {
  const key = `${size}:${length}`;
  let berths = knownBerths.get(key);
  if (!berths) {
    berths = (length === 1 ? (['across'] as const) : HEADINGS)
      .flatMap((heading) => cellsOf(size).map((cell) => berthFrom(size, cell, heading, length)))
      .filter((berth) => berth !== null);
    knownBerths.set(key, berths);
  }
  return berths;
}
