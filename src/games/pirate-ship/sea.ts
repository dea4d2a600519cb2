/** A square of the sea, counted from 0 in reading order. */
export type Cell = number;

const HEADINGS = ['across', 'down'] as const;
export type Heading = (typeof HEADINGS)[number];

/** Both count from 0. Letters name the columns and numbers the rows, as on a map. */
export interface Point {
  column: number;
  row: number;
}

/** Where a ship lies: its cells, from left to right or from top to bottom. */
export type Placement = readonly Cell[];

const A = 'A'.charCodeAt(0);

export const letterOf = (column: number): string => String.fromCharCode(A + column);
export const columnOf = (letter: string): number => letter.toUpperCase().charCodeAt(0) - A;
export const nameOfPoint = ({ column, row }: Point): string => `${letterOf(column)}${row + 1}`;
export const nameOf = (size: number, cell: Cell): string => nameOfPoint(pointOf(size, cell));

/** -1 if that is not the name of a square, as a log spells it. */
export function cellNamed(size: number, name: string): Cell {
  return cellsOf(size).findIndex((cell) => nameOf(size, cell) === name);
}

/** The cells' names, in reading order. */
export function namesOf(size: number, cells: readonly Cell[]): string[] {
  return cells.toSorted((one, other) => one - other).map((cell) => nameOf(size, cell));
}

/** The letters that name the columns of a sea. */
export function lettersOf(size: number): string[] {
  return Array.from({ length: size }, (_, column) => letterOf(column));
}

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
export function placementFrom(
  size: number,
  from: Cell,
  heading: Heading,
  length: number,
): Cell[] | null {
  const { column, row } = pointOf(size, from);
  const [start, stride] = heading === 'across' ? [column, 1] : [row, size];
  return start + length > size ? null : Array.from({ length }, (_, step) => from + step * stride);
}

export function headingOf([first = 0, second = first + 1]: Placement): Heading {
  return second === first + 1 ? 'across' : 'down';
}

/** A placement as a move names it. A boat of one square has no heading. */
export function spotOf(size: number, placement: Placement): Point & { heading?: Heading } {
  const from = pointOf(size, placement[0] ?? 0);
  return placement.length > 1 ? { ...from, heading: headingOf(placement) } : from;
}

export function overlap(one: Placement, other: Placement): boolean {
  return one.some((cell) => other.includes(cell));
}

const knownPlacements = new Map<string, readonly Placement[]>();

/** Every way that a ship can lie on an empty sea, each once. */
export function allPlacements(size: number, length: number): readonly Placement[] {
  const key = `${size}:${length}`;
  let placements = knownPlacements.get(key);
  if (!placements) {
    placements = (length === 1 ? (['across'] as const) : HEADINGS)
      .flatMap((heading) => cellsOf(size).map((cell) => placementFrom(size, cell, heading, length)))
      .filter((placement) => placement !== null);
    knownPlacements.set(key, placements);
  }
  return placements;
}
