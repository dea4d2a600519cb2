import { isSunk, knownWrecks, untried } from './deduce.ts';
import { cellAt, pointOf, type Cell } from './sea.ts';
import type { KnownSea } from './types.ts';

const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** The hits that may be on a ship still afloat. */
function openHits(sea: KnownSea): Set<Cell | null> {
  const hits = sea.shots.filter(({ hit }) => hit);
  const sunk = sea.ships.filter((ship) => isSunk(sea, ship));
  if (hits.length === sunk.reduce((sum, { length }) => sum + length, 0)) return new Set();
  const wrecked = knownWrecks(sea).flat();
  return new Set(hits.map(({ cell }) => cell).filter((cell) => !wrecked.includes(cell)));
}

/**
 * The shots that the Bosun would take: at the end of a line of hits, or else beside a hit, or else
 * on every second square, since a longer ship cannot lie between those.
 */
export function likelyShots(sea: KnownSea): Cell[] {
  const hits = openHits(sea);
  const follows = (cell: Cell, ...distances: number[]): boolean => {
    const { column, row } = pointOf(sea.size, cell);
    return DIRECTIONS.some(([right, down]) =>
      distances.every((far) =>
        hits.has(cellAt(sea.size, { column: column + right * far, row: row + down * far })),
      ),
    );
  };
  const chequered = (cell: Cell): boolean => {
    const { column, row } = pointOf(sea.size, cell);
    return (column + row) % 2 === 0;
  };

  const cells = untried(sea);
  const habits = [(cell: Cell) => follows(cell, 1, 2), (cell: Cell) => follows(cell, 1), chequered];
  return habits.map((habit) => cells.filter(habit)).find(({ length }) => length > 0) ?? cells;
}
