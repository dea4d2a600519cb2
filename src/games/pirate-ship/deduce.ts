import { at } from '../../engine/result.ts';
import { allPlacements, cellsOf, overlap, type Placement, type Cell } from './sea.ts';
import type { KnownSea, Ship } from './types.ts';

export function isSunk({ shots }: Pick<KnownSea, 'shots'>, ship: Ship): boolean {
  return shots.some(({ sunk }) => sunk === ship.name);
}

/** A boat of one square gives no clue to another, so no square is a better choice than the next. */
export function isPureLuck({ ships }: Pick<KnownSea, 'ships'>): boolean {
  return ships.every(({ length }) => length === 1);
}

export function untried({ size, shots }: KnownSea): Cell[] {
  const tried = new Set(shots.map(({ cell }) => cell));
  return cellsOf(size).filter((cell) => !tried.has(cell));
}

/** Every placement where a ship, taken alone, would have drawn the reports that the shots got. */
export function possiblePlacements({ size, shots }: KnownSea, ship: Ship): Placement[] {
  const turnOf = new Array<number>(size * size).fill(Infinity);
  const barred = new Array<boolean>(size * size).fill(false);
  shots.forEach(({ cell, hit, sunk }, turn) => {
    turnOf[cell] = turn;
    barred[cell] = !hit || (sunk !== null && sunk !== ship.name);
  });
  // A ship sinks on the turn that its last cell is hit: never, for one that is still afloat.
  const sinking = shots.findIndex(({ sunk }) => sunk === ship.name);
  const lastTurn = sinking < 0 ? Infinity : sinking;

  return allPlacements(size, ship.length).filter((placement) => {
    let last = 0;
    for (const cell of placement) {
      if (barred[cell]) return false;
      last = Math.max(last, at(turnOf, cell));
    }
    return last === lastTurn;
  });
}

/**
 * By ship: where it went down, or `null` if it is afloat or the shots leave that open. Ships may
 * touch, so a sinking does not always tell which of the hits around it were that ship's.
 */
export function knownWrecks(sea: KnownSea): (Placement | null)[] {
  let options = sea.ships.map((ship) => (isSunk(sea, ship) ? possiblePlacements(sea, ship) : []));
  // Each pass can settle one more wreck, whose cells are then closed to the others.
  for (let pass = 1; pass < sea.ships.length; pass++) {
    options = options.map((placements, ship, all) => {
      const settled = all.filter((others, other) => other !== ship && others.length === 1).flat();
      return placements.filter((placement) => !settled.some((wreck) => overlap(placement, wreck)));
    });
  }
  return options.map((placements) => (placements.length === 1 ? at(placements, 0) : null));
}
