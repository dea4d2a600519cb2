import { at } from '../../../engine/result.ts';
import { bestShots, worthMap } from '../captain.ts';
import { isPureLuck, isSunk, untried } from '../deduce.ts';
import { heatMap, candidatesOf, type Candidate } from '../heat.ts';
import type { Cell } from '../sea.ts';
import type { KnownSea, Ship } from '../types.ts';
import { certainAmong, provedPlaces } from './proof.ts';

/** All that the coach works out about a sea before a shot at it. */
export interface Survey {
  sea: KnownSea;
  afloat: Ship[];
  /** The first of the shortest ships afloat. */
  shortest: Ship;
  /** The places where those ships may lie. */
  places: Candidate[];
  /** The places where the sunk ships may lie. */
  wrecks: Candidate[];
  /** By cell: the chance of a hit. It is 0 or 1 only where that is proved. */
  heat: number[];
  worth: number[];
  /** The coach's shot. */
  best: Cell;
  /** Whether the chances between 0 and 1 are estimates. */
  estimate: boolean;
}

/** The most that a square is given without a proof. */
const NEARLY_CERTAIN = 0.99;
/** Chances closer than this differ only by rounding. */
const TIE = 1e-9;

export const isCertain = ({ heat }: Survey, cell: Cell): boolean => heat[cell] === 1;

function placesAfloat(sea: KnownSea, candidates: Candidate[][]): Candidate[] {
  return sea.ships.flatMap((ship, index) => (isSunk(sea, ship) ? [] : at(candidates, index)));
}

function withCertain(heat: number[], certain: Cell[]): number[] {
  return heat.map((chance, cell) =>
    certain.includes(cell) ? 1 : Math.min(chance, NEARLY_CERTAIN),
  );
}

/** Enough for a hint, which speaks of one square: no other is searched for a proof. */
export function surveyOf(sea: KnownSea, candidates = candidatesOf(sea)): Survey {
  const afloat = sea.ships.filter((ship) => !isSunk(sea, ship));
  const heat = heatMap(sea, candidates);
  const worth = worthMap(sea, candidates);
  const best = at(bestShots(sea, worth), 0);
  return {
    sea,
    afloat,
    shortest: afloat.reduce((one, other) => (other.length < one.length ? other : one)),
    places: placesAfloat(sea, candidates),
    wrecks: sea.ships.flatMap((ship, index) => (isSunk(sea, ship) ? at(candidates, index) : [])),
    heat: withCertain(heat, at(heat, best) > 1 / 2 ? certainAmong(candidates, [best]) : []),
    worth,
    best,
    estimate: afloat.length > 1 && !isPureLuck(sea),
  };
}

/** For a review, which counts the places and draws every square: all of them are put to the proof. */
export function fullSurveyOf(sea: KnownSea): Survey {
  const candidates = candidatesOf(sea);
  const survey = surveyOf(sea, candidates);
  const proved = provedPlaces(candidates);
  const places = placesAfloat(sea, proved);
  const open = new Set(places.flatMap(({ placement }) => placement));
  const whereOpen = (map: number[]): number[] =>
    map.map((value, cell) => (open.has(cell) ? value : 0));
  const worth = whereOpen(survey.worth);
  return {
    ...survey,
    places,
    heat: withCertain(whereOpen(survey.heat), certainAmong(proved, untried(sea))),
    worth,
    best: at(bestShots(sea, worth), 0),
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
  // Two hits that each have over half of the same total share a place, and so lie in one line.
  const half = chanceOn(survey, cell) / 2;
  const damaged = { ...survey, places: survey.places.filter(({ hits }) => hits !== 0) };
  if (chanceOn(damaged, cell) <= half) return [];

  const hits = survey.sea.shots
    .filter(({ hit }) => hit)
    .map((shot) => ({ hit: shot.cell, chance: chanceOn(damaged, cell, shot.cell) }));
  const likely = hits.filter(({ chance }) => chance * (1 - TIE) > half).map(({ hit }) => hit);
  return likely.length > 0
    ? likely.sort((one, other) => Math.abs(one - cell) - Math.abs(other - cell))
    : [hits.reduce((one, other) => (other.chance > one.chance ? other : one)).hit];
}

/** Whether two cells share a side. */
export function touch(size: number, one: Cell, other: Cell): boolean {
  const gap = Math.abs(one - other);
  return gap === size || (gap === 1 && Math.max(one, other) % size !== 0);
}
