import { knownTo } from './oracle.ts';

const nameOf = (size) => (cell) =>
  String.fromCharCode(65 + (cell % size)) + (Math.floor(cell / size) + 1);

/** By cell: how many whole fleets that fit the shots have a ship on it. */
function countFleets({ ships, hits, size }) {
  const counts = Array(size * size).fill(0);
  const allHits = hits.reduce((set, cell) => set | (1n << BigInt(cell)), 0n);
  function count(ship, taken) {
    if (ship === ships.length) return Number((allHits & ~taken) === 0n);
    let total = 0;
    for (const { set, cells } of ships[ship].places) {
      const fleets = set & taken ? 0 : count(ship + 1, taken | set);
      if (fleets) for (const cell of cells) counts[cell] += fleets;
      total += fleets;
    }
    return total;
  }
  count(0, 0n);
  return counts;
}

/** The likeliest squares are right, counted over every fleet, and those under 0.4 as likely are wrong. */
export function shot(state) {
  const sea = knownTo(0, state);
  const counts = countFleets(sea);
  const most = Math.max(...sea.untried.map((cell) => counts[cell]));
  const within = (low, high) =>
    sea.untried
      .filter((cell) => counts[cell] >= low * most && counts[cell] <= high * most)
      .map(nameOf(sea.size));
  return { right: within(0.9, 1), wrong: within(0, 0.4), fair: within(0.6, 1) };
}

export function last(state) {
  const sea = knownTo(0, state);
  expect(sea.places).toHaveLength(1);
  return {
    right: sea.untried.filter(sea.isShip).map(nameOf(sea.size)),
    wrong: sea.untried.filter((cell) => !sea.isShip(cell)).map(nameOf(sea.size)),
  };
}
