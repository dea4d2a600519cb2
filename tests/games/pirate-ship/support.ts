import { Match } from '../../../src/games/match.ts';
import { reportShots } from '../../../src/games/pirate-ship/fleet.ts';
import { pirateShip } from '../../../src/games/pirate-ship/index.ts';
import { presets } from '../../../src/games/pirate-ship/rules.ts';
import { randomFor } from '../../support/random.ts';

export const game = pirateShip;
export const { fleet: FLEET } = presets;

/** "B3" → its number on a sea of this size. */
export const cell = (name, size = 10) => (name.slice(1) - 1) * size + name.charCodeAt(0) - 65;
export const cells = (names) => names.split(' ').map((name) => cell(name));

/**
 *     A B C D E
 *   1 G G G G G   Galleon
 *   2 F F F F .   Frigate
 *   3 B B B . .   Brig
 *   4 S S S . .   Schooner
 *   5 s s . . .   Sloop
 */
export const STACKED = ['A1', 'A2', 'A3', 'A4', 'A5'];
export const STACKED_CELLS = 'A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 C3 A4 B4 C4 A5 B5'.split(' ');

/** Two people with their fleets placed, and seat 0 to fire. */
export function battle({ preset = 'fleet', own = STACKED, enemy = STACKED } = {}) {
  const match = new Match(game, { preset, people: 2 }).play(...own, ...enemy);
  match.state = { ...match.state, first: 0 };
  return match;
}

/** Seat 0 fires at each square, and seat 1 answers from the bottom right corner backwards. */
export function fire(match, ...squares) {
  for (const square of squares) {
    match.play(square);
    if (match.outcome) break;
    const { size, shots } = match.view(1);
    const target = size * size - 1 - shots.length;
    match.play('ABCDEFGHIJ'[target % size] + (Math.floor(target / size) + 1));
  }
  return match;
}

/** Every legal fleet on a small sea, by brute force and apart from the engine. */
export function everyFleet({ size, ships }) {
  let fleets = [[]];
  for (const { length } of ships) {
    const placements = [];
    for (let line = 0; line < size; line++) {
      for (let start = 0; start + length <= size; start++) {
        placements.push(Array.from({ length }, (_, step) => line * size + start + step));
        placements.push(Array.from({ length }, (_, step) => (start + step) * size + line));
      }
    }
    fleets = fleets.flatMap((fleet) => {
      const taken = fleet.flat();
      const clear = placements.filter(
        (placement) => !placement.some((square) => taken.includes(square)),
      );
      return clear.map((placement) => [...fleet, placement]);
    });
  }
  return fleets;
}

export const waters = (size, ...lengths) => ({
  size,
  ships: lengths.map((length, index) => ({ name: `Ship ${index}`, length })),
});

/** Charts from random play, each with every fleet that would have given the same reports. */
export function* positions(sea, games) {
  const fleets = everyFleet(sea);
  const random = randomFor('positions');
  for (let played = 0; played < games; played++) {
    const order = random.shuffle([...Array(sea.size ** 2).keys()]);
    const shots = reportShots(sea, random.pick(fleets), order);
    let fitting = fleets;
    for (const [turn, shot] of shots.entries()) {
      yield { chart: { ...sea, shots: shots.slice(0, turn) }, fitting };
      fitting = fitting.filter((fleet) => {
        const ship = fleet.findIndex((placement) => placement.includes(shot.cell));
        const sank = fleet[ship]?.every((square) => order.indexOf(square) <= turn);
        return shot.hit === ship >= 0 && shot.sunk === (sank ? sea.ships[ship].name : null);
      });
    }
  }
}
