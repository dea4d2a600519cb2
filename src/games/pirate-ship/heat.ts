import { at } from '../../engine/result.ts';
import { possiblePlacements } from './deduce.ts';
import type { Placement } from './sea.ts';
import type { KnownSea } from './types.ts';

/** One place where a ship may lie. */
export interface Candidate {
  placement: Placement;
  /** The hits that it would account for, one bit each. */
  hits: number;
  chance: number;
}

/** Keeps an estimate from ruling out a placement that the shots allow. */
const LEAST_ROOM = 0.001;

function add(totals: Map<number, number>, key: number, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

/**
 * Turns the weights of each ship's placements into chances, over all the fleets that account for every
 * hit exactly once. Placements with the same hits are counted together, so the work depends on the sets
 * of hits (few, as a fleet has 17 cells) and not on the number of fleets (30 billion).
 */
function shareOutHits(fleet: Candidate[][], allHits: number): Candidate[][] {
  const groups = fleet.map((candidates) => {
    const weights = new Map<number, number>();
    for (const { hits, chance } of candidates) add(weights, hits, chance);
    return weights;
  });

  const known = fleet.map(() => new Map<number, number>());
  /** The weight of all the ways for this ship and the later ones to take the hits still open. */
  function ways(ship: number, taken: number): number {
    if (ship === fleet.length) return taken === allHits ? 1 : 0;
    let total = at(known, ship).get(taken);
    if (total === undefined) {
      total = 0;
      for (const [hits, weight] of at(groups, ship)) {
        if ((hits & taken) === 0) total += weight * ways(ship + 1, hits | taken);
      }
      at(known, ship).set(taken, total);
    }
    return total;
  }

  let before = new Map([[0, 1 / ways(0, 0)]]);
  return fleet.map((candidates, ship) => {
    const after = new Map<number, number>();
    const support = new Map<number, number>();
    for (const [taken, earlier] of before) {
      for (const [hits, weight] of at(groups, ship)) {
        const later = (hits & taken) === 0 ? ways(ship + 1, hits | taken) : 0;
        if (later === 0) continue;
        add(support, hits, earlier * later);
        add(after, hits | taken, earlier * weight);
      }
    }
    before = after;
    return candidates
      .map(({ placement, hits, chance }) => ({
        placement,
        hits,
        chance: chance * (support.get(hits) ?? 0),
      }))
      .filter(({ chance }) => chance > 0);
  });
}

/**
 * Gives the chance that a ship lies unhit across any placement. Two straight ships meet in one unbroken
 * run, which has one cell more than it has joins: so cells less joins counts each meeting once.
 */
function obstruction(size: number, candidates: Candidate[]): (placement: Placement) => number {
  const cells = new Array<number>(size * size).fill(0);
  // The sum of two neighbouring cells names their join, once it is known which way they lie.
  const joins = new Array<number>(4 * size * size).fill(0);
  const joinOf = (from: number, to: number): number => 2 * (from + to) + Number(to === from + 1);

  for (const { placement, hits, chance } of candidates) {
    if (hits !== 0) continue;
    placement.forEach((cell, step) => {
      cells[cell] = at(cells, cell) + chance;
      if (step === 0) return;
      const join = joinOf(at(placement, step - 1), cell);
      joins[join] = at(joins, join) + chance;
    });
  }
  return (placement) =>
    placement.reduce((sum, cell, step) => {
      const counted = step === 0 ? 0 : at(joins, joinOf(at(placement, step - 1), cell));
      return sum + at(cells, cell) - counted;
    }, 0);
}

/**
 * By ship: where it may lie and how likely each place is, if all legal fleets were equally likely
 * at the start. Misses, hits and sinkings are allowed for exactly. That ships cannot overlap in
 * water not yet fired at is an estimate, made by weighing each placement by the room that a first count
 * leaves it. There are always two counts and no sampling, so a sea always gives the same answer.
 */
export function candidatesOf(sea: KnownSea): Candidate[][] {
  const struck = sea.shots.filter(({ hit }) => hit);
  const bits = new Array<number>(sea.size ** 2).fill(0);
  struck.forEach(({ cell }, index) => (bits[cell] = 2 ** index));
  const allHits = 2 ** struck.length - 1;

  const alike = sea.ships.map((ship) =>
    possiblePlacements(sea, ship).map((placement) => {
      const hits = placement.reduce((sum, cell) => sum + at(bits, cell), 0);
      return { placement, hits, chance: 1 };
    }),
  );
  const rough = shareOutHits(alike, allHits);

  const obstructions = rough.map((candidates) => obstruction(sea.size, candidates));
  const weighed = rough.map((candidates, ship) => {
    const others = obstructions.filter((_, other) => other !== ship);
    return candidates.map(({ placement, hits }) => {
      const room = others.reduce(
        (all, other) => all * Math.max(LEAST_ROOM, 1 - other(placement)),
        1,
      );
      return { placement, hits, chance: room };
    });
  });
  return shareOutHits(weighed, allHits);
}

/** By cell: the chance that a shot there hits. It is 0 for a cell already fired at. */
export function heatMap(sea: KnownSea, candidates = candidatesOf(sea)): number[] {
  const damaged = new Array<number>(sea.size ** 2).fill(0);
  const unhit = new Array<number>(sea.size ** 2).fill(0);
  for (const places of candidates) {
    for (const { placement, hits, chance } of places) {
      const totals = hits === 0 ? unhit : damaged;
      for (const cell of placement) totals[cell] = Math.min(1, at(totals, cell) + chance);
    }
  }
  // The weights do not keep an unhit ship off a damaged one, so it gets only the chance left over.
  const heat = damaged.map((chance, cell) => chance + (1 - chance) * at(unhit, cell));
  for (const { cell } of sea.shots) heat[cell] = 0;
  return heat;
}
