import { sum } from '../../engine/arithmetic.ts';
import { at } from '../../engine/result.ts';
import { isSunk, untried } from './deduce.ts';
import { candidatesOf, type Candidate } from './heat.ts';
import { pointOf, type Cell } from './sea.ts';
import type { KnownSea } from './types.ts';

/** How much more a searching shot is worth when it keeps to the cheapest net. */
const NET_BONUS = 0.35;
/** The bonus of a net that needs one shot more than another, as a share of the other's. */
const NET_FADE = 0.78;
/** A ship whose likeliest cell has less chance than this counts as elusive. */
const PAR_CHANCE = 0.15;
/** Keeps him from passing over a long ship that is all but found, which would gain next to nothing. */
const LEAST_WEIGHT = 0.75;
/** Worths closer than this differ only by rounding. */
const TIE = 1e-9;

/** By cell: the total chance of the candidates that cover it. */
function coverOf(size: number, candidates: Candidate[]): number[] {
  const cover = new Array<number>(size ** 2).fill(0);
  for (const { placement, chance } of candidates)
    for (const cell of placement) cover[cell] = at(cover, cell) + chance;
  return cover;
}

/**
 * A net is every `length`th diagonal: no ship of that length can slip through it. This gives, by
 * cell, a factor that is highest on the nets that need the fewest further shots to catch the ship.
 */
function netFactors(size: number, length: number, unhit: Candidate[]): number[] {
  const nets = Array.from({ length: 2 * length }, (): Cell[] => []);
  coverOf(size, unhit).forEach((chance, cell) => {
    if (chance === 0) return;
    const { column, row } = pointOf(size, cell);
    at(nets, (row + column) % length).push(cell);
    at(nets, length + ((row + size - column) % length)).push(cell);
  });

  const fewest = Math.min(...nets.map((net) => net.length));
  const factors = new Array<number>(size ** 2).fill(1);
  for (const net of nets) {
    const factor = 1 + NET_BONUS * NET_FADE ** (net.length - fewest);
    for (const cell of net) factors[cell] = Math.max(at(factors, cell), factor);
  }
  return factors;
}

/** Higher for a ship with no likely cell, since it will take more shots to find. */
function elusiveness(size: number, unhit: Candidate[]): number {
  const likeliest = Math.max(...coverOf(size, unhit)) / sum(unhit.map(({ chance }) => chance));
  return Math.sqrt(PAR_CHANCE / likeliest);
}

/**
 * By cell: what a shot is worth in the search for ships not yet hit. A game lasts until its last
 * ship is found, so short and elusive ships count for more, and so do the nets for the shortest.
 */
function searchMap(size: number, afloat: { length: number; unhit: Candidate[] }[]): number[] {
  const shortest = afloat.reduce((one, other) => (other.length < one.length ? other : one));
  const net = netFactors(size, shortest.length, shortest.unhit);
  const meanLength = sum(afloat.map(({ length }) => length)) / afloat.length;
  const weighed = afloat.flatMap(({ length, unhit }) => {
    if (unhit.length === 0) return [];
    const weight = Math.max(LEAST_WEIGHT, (meanLength / length) * elusiveness(size, unhit));
    return unhit.map(({ placement, hits, chance }) => ({
      placement,
      hits,
      chance: chance * weight,
    }));
  });
  const rough = coverOf(size, weighed).map((cover, cell) => cover * at(net, cell));

  // A place whose other cells are poor shots will not be tried in passing, so it counts for more.
  const worth = new Array<number>(size ** 2).fill(0);
  for (const { placement, chance } of weighed) {
    const mean = placement.reduce((total, cell) => total + at(rough, cell), 0) / placement.length;
    for (const cell of placement)
      worth[cell] = at(worth, cell) + chance * at(net, cell) * Math.sqrt(at(rough, cell) / mean);
  }
  return worth;
}

/**
 * By cell: what the Captain thinks a shot is worth, which is its chance of hitting a damaged ship
 * plus its worth in the search for the others. So the likeliest hit is not always worth most.
 */
export function worthMap(sea: KnownSea, candidates = candidatesOf(sea)): number[] {
  const afloat = sea.ships.flatMap((ship, index) => {
    if (isSunk(sea, ship)) return [];
    const places = at(candidates, index);
    return {
      length: ship.length,
      unhit: places.filter(({ hits }) => hits === 0),
      damaged: places.filter(({ hits }) => hits !== 0),
    };
  });
  const chase = coverOf(
    sea.size,
    afloat.flatMap(({ damaged }) => damaged),
  );
  const worth = searchMap(sea.size, afloat).map((search, cell) => search + at(chase, cell));
  for (const { cell } of sea.shots) worth[cell] = 0;
  return worth;
}

/** The shots that the Captain thinks best, in reading order. */
export function bestShots(sea: KnownSea, worth = worthMap(sea)): Cell[] {
  const cells = untried(sea);
  const most = Math.max(...cells.map((cell) => at(worth, cell)));
  return cells.filter((cell) => at(worth, cell) > most - TIE);
}
