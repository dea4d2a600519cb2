import { completeFleet, placementOf } from '../../../src/games/pirate-ship/fleet.ts';
import { allPlacements, cellsOf, nameOf, overlap } from '../../../src/games/pirate-ship/sea.ts';

export const choices = [
  { preset: 'fleet', options: { level: 'deckhand' } },
  { preset: 'fleet', options: { level: 'captain' } },
  { preset: 'classic', people: 2 },
  { preset: 'fleet', people: 2 },
];

export function move(view, random) {
  const cells = cellsOf(view.size);
  if (view.task === 'fire') {
    const open = cells.filter((cell) => !view.shots.some((shot) => shot.cell === cell));
    return nameOf(view.size, random.pick(open));
  }
  const { ships, fleet } = view;
  const whole = fleet.length === ships.length;
  const whim = random.int(8);
  if (whim === 0) return random.pick(['random', 'shuffle']);
  if (whim === 1 && fleet.length > 0) return 'undo';
  if (whim > 4 && whole) return 'ready';
  const named = whole || whim < 4;
  const ship = named ? random.int(Math.min(fleet.length + 1, ships.length)) : fleet.length;
  if (whim === 2) return ships[ship].name;
  const heading = random.pick(['across', 'down']);
  const fitting = cells.filter((cell) => placementOf(view, fleet, ship, cell, heading).ok);
  const place = `${nameOf(view.size, random.pick(fitting))} ${heading}`;
  return named ? `${ships[ship].name} ${place}` : place;
}

/** What the shots at a fleet tell, worked out apart from the engine. */
function reports(fleet, shots) {
  const sinkings = fleet.map((placement) =>
    placement.every((cell) => shots.includes(cell))
      ? Math.max(...placement.map((cell) => shots.indexOf(cell)))
      : null,
  );
  const taken = fleet.flat();
  return JSON.stringify([sinkings, shots.filter((cell) => taken.includes(cell))]);
}

/** Moves enemy ships, hit and sunk ones too, to wherever the shots would have told the same. */
export function disguise(state, seat, random) {
  const { config, sides } = state;
  const { shots } = sides[seat];
  const enemy = sides[1 - seat];
  const withFleet = (fleet) => sides.with(1 - seat, { ...enemy, fleet });

  if (sides[seat].fleet.length < config.ships.length || 'held' in sides[seat]) {
    const fleet = completeFleet(config, [], random).slice(0, random.int(config.ships.length + 1));
    return { ...state, first: random.int(2), sides: withFleet(fleet) };
  }
  let { fleet } = enemy;
  const told = reports(fleet, shots);
  for (let tries = 0; tries < 10 && fleet.length > 0; tries++) {
    const ship = random.int(fleet.length);
    const placement = random.pick(allPlacements(config.size, fleet[ship].length));
    const clear = fleet.every((other, index) => index === ship || !overlap(placement, other));
    if (clear && reports(fleet.with(ship, placement), shots) === told)
      fleet = fleet.with(ship, placement);
  }
  return { ...state, sides: withFleet(fleet) };
}
