import { at } from '../../../engine/result.ts';
import { bestShots, worthMap } from '../captain.ts';
import { isPureLuck, isSunk } from '../deduce.ts';
import { heatMap, candidatesOf, type Candidate } from '../heat.ts';
import type { Cell } from '../sea.ts';
import type { KnownSea, Ship } from '../types.ts';

/** All that the coach works out about a sea before a shot at it. */
export interface Survey {
  sea: KnownSea;
  afloat: Ship[];
  /** The first of the shortest ships afloat. */
  shortest: Ship;
  /** The places where those ships may lie. */
  places: Candidate[];
  heat: number[];
  worth: number[];
  /** The coach's shot. */
  best: Cell;
  estimate: boolean;
}

/** A chance this close to 1 falls short only by rounding. */
export const CERTAIN = 1 - 1e-9;

export function placesAfloat(sea: KnownSea, candidates: Candidate[][]): Candidate[] {
  return sea.ships.flatMap((ship, index) => (isSunk(sea, ship) ? [] : at(candidates, index)));
}

export function surveyOf(sea: KnownSea, candidates = candidatesOf(sea)): Survey {
  const afloat = sea.ships.filter((ship) => !isSunk(sea, ship));
  const worth = worthMap(sea, candidates);
  return {
    sea,
    afloat,
    shortest: afloat.reduce((one, other) => (other.length < one.length ? other : one)),
    places: placesAfloat(sea, candidates),
    heat: heatMap(sea, candidates),
    worth,
    best: at(bestShots(sea, worth), 0),
    estimate: afloat.length > 1 && !isPureLuck(sea),
  };
}

/** The chance that a ship afloat lies on all of these cells. */
export function chanceOn({ places }: Survey, ...cells: Cell[]): number {
  return places
    .filter(({ placement }) => cells.every((cell) => placement.includes(cell)))
    .reduce((sum, { chance }) => sum + chance, 0);
}

/**
 * The earlier hits that a shot follows up, nearest first: those that more likely than not are on
 * the same ship, should it hit. Where ships crowd and none is that likely, the likeliest one.
 * Empty for a shot that is mostly a search for a new ship.
 */
export function leadsOf(survey: Survey, cell: Cell): Cell[] {
  const half = at(survey.heat, cell) / 2;
  const damaged = { ...survey, places: survey.places.filter(({ hits }) => hits !== 0) };
  if (chanceOn(damaged, cell) <= half) return [];

  const hits = survey.sea.shots
    .filter(({ hit }) => hit)
    .map((shot) => ({ hit: shot.cell, chance: chanceOn(damaged, cell, shot.cell) }));
  const likely = hits.filter(({ chance }) => chance * CERTAIN > half).map(({ hit }) => hit);
  return likely.length > 0
    ? likely.sort((one, other) => Math.abs(one - cell) - Math.abs(other - cell))
    : [hits.reduce((one, other) => (other.chance > one.chance ? other : one)).hit];
}

/** Whether two cells share a side. */
export function touch(size: number, one: Cell, other: Cell): boolean {
  const gap = Math.abs(one - other);
  return gap === size || (gap === 1 && Math.max(one, other) % size !== 0);
}
