// Proofs, where the heat map has only estimates. Each rests on finding a whole fleet that fits the
// shots, or on a full search that finds none.

import { sum } from '../../../engine/arithmetic.ts';
import type { Candidate } from '../heat.ts';
import { overlap, type Cell, type Placement } from '../sea.ts';

/** By ship: the places where it may lie. */
type Places = readonly (readonly Candidate[])[];

const allHitsOf = (fleet: Places): number =>
  fleet.reduce((all, own) => own.reduce((found, { hits }) => found | hits, all), 0);

function clearOf(fleet: Places, cells: Placement): Places {
  return fleet.map((own) => own.filter(({ placement }) => !overlap(placement, cells)));
}

function countOf(hits: number): number {
  return hits === 0 ? 0 : 1 + countOf(hits & (hits - 1));
}

/** The most hits that these ships could take between them. */
function reachOf(fleet: Places): number {
  return sum(fleet.map((own) => own.reduce((most, { hits }) => Math.max(most, countOf(hits)), 0)));
}

/** The ways to settle the ship or the hit that has fewest, so that a dead end is met early. */
function fewestChoices(fleet: Places, hits: number): Places {
  const only = (ship: number): Places => fleet.map((own, other) => (other === ship ? own : []));
  const choices = fleet.map((_, ship) => only(ship));
  for (let open = hits; open !== 0; open &= open - 1) {
    const hit = open & -open;
    choices.push(fleet.map((own) => own.filter((place) => place.hits & hit)));
  }
  const count = (choice: Places): number => sum(choice.map((own) => own.length));
  return choices.reduce((one, other) => (count(other) < count(one) ? other : one));
}

/** The cells of some way for these ships to lie apart and take all the `hits`, if there is one. */
function findLayout(fleet: Places, hits: number): Cell[] | null {
  if (reachOf(fleet) < countOf(hits)) return null;
  if (fleet.length === 0) return [];
  for (const [ship, places] of fewestChoices(fleet, hits).entries()) {
    for (const place of places) {
      const others = layOutAround(fleet, ship, place, hits);
      if (others) return [...place.placement, ...others];
    }
  }
  return null;
}

/** The same for the other ships, once one has taken its place. */
function layOutAround(fleet: Places, ship: number, place: Candidate, hits: number): Cell[] | null {
  return findLayout(clearOf(fleet.toSpliced(ship, 1), place.placement), hits & ~place.hits);
}

/** Those of these cells that every fleet that fits the shots has a ship on. */
export function certainAmong(fleet: Places, cells: readonly Cell[]): Cell[] {
  const hits = allHitsOf(fleet);
  const certain = new Set(cells);
  for (const cell of certain) {
    const layout = findLayout(clearOf(fleet, [cell]), hits);
    // A layout that leaves this cell empty clears every other cell that it leaves empty too.
    if (!layout) continue;
    for (const other of certain) if (!layout.includes(other)) certain.delete(other);
  }
  return [...certain];
}

/** By ship: those of its places that leave room for all the others. */
export function provedPlaces(fleet: Places): Candidate[][] {
  const hits = allHitsOf(fleet);
  return fleet.map((own, ship) => {
    // One layout of the other ships suits most places, so few need a search of their own.
    const layouts: { hits: number; cells: Cell[] }[] = [];
    return own.filter((place) => {
      const suits = layouts.some(
        (layout) => layout.hits === place.hits && !overlap(place.placement, layout.cells),
      );
      if (suits) return true;
      const cells = layOutAround(fleet, ship, place, hits);
      if (cells) layouts.push({ hits: place.hits, cells });
      return cells !== null;
    });
  });
}
