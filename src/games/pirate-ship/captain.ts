import { at } from '../../engine/result.ts';
import { isSunk, untried } from './deduce.ts';
import { candidatesOf, type Candidate } from './heat.ts';
import { pointOf, type Cell } from './sea.ts';
import type { KnownSea } from './types.ts';

/** How much more a searching shot is worth when it keeps to a net. */
const NET_BONUS = 1.25;
/** Worths closer than this differ only by rounding. */
const TIE = 1e-9;

/**
 * A net is every `length`th diagonal: no ship of that length can slip through it. This gives the
 * cells of the nets that need the fewest further shots to catch a ship that has not been hit.
 */
function cheapestNets(size: number, length: number, candidates: Candidate[]): Set<Cell> {
  const open = new Set<Cell>();
  for (const { placement, hits } of candidates)
    if (hits === 0) placement.forEach((cell) => open.add(cell));

  const nets = Array.from({ length: 2 * length }, (): Cell[] => []);
  for (const cell of open) {
    const { column, row } = pointOf(size, cell);
    at(nets, (row + column) % length).push(cell);
    at(nets, length + ((row + size - column) % length)).push(cell);
  }
  const fewest = Math.min(...nets.map((net) => net.length));
  return new Set(nets.filter((net) => net.length === fewest).flat());
}

/**
 * By cell: what the Captain thinks a shot is worth. The likeliest hit is not always worth most: a
 * game lasts until its last ship is found, which is usually a short one. So in the search for ships
 * not yet hit, short ones count for more, and so do the cells of a net for the shortest.
 */
export function worthMap(sea: KnownSea, candidates = candidatesOf(sea)): number[] {
  const afloat = sea.ships
    .map((ship, index) => ({ ship, candidates: at(candidates, index) }))
    .filter(({ ship }) => !isSunk(sea, ship))
    .sort((one, other) => one.ship.length - other.ship.length);
  const shortest = at(afloat, 0);
  const net = cheapestNets(sea.size, shortest.ship.length, shortest.candidates);
  const meanLength = afloat.reduce((sum, { ship }) => sum + ship.length, 0) / afloat.length;

  const worth = new Array<number>(sea.size ** 2).fill(0);
  for (const { ship, candidates } of afloat) {
    for (const { placement, hits, chance } of candidates) {
      for (const cell of placement) {
        const search = (meanLength / ship.length) * (net.has(cell) ? NET_BONUS : 1);
        worth[cell] = at(worth, cell) + chance * (hits === 0 ? search : 1);
      }
    }
  }
  for (const { cell } of sea.shots) worth[cell] = 0;
  return worth;
}

/** The shots that the Captain thinks best, in reading order. */
export function bestShots(sea: KnownSea, worth = worthMap(sea)): Cell[] {
  const cells = untried(sea);
  const most = Math.max(...cells.map((cell) => at(worth, cell)));
  return cells.filter((cell) => at(worth, cell) > most - TIE);
}
