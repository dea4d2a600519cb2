// What a player could know of the enemy's fleet, worked out from the hidden state with none of the
// game's own code. A set of squares is a BigInt, with one bit each.

const bit = (cell) => 1n << BigInt(cell);
const setOf = (cells) => cells.reduce((set, cell) => set | bit(cell), 0n);

function everyPlace(size, length) {
  const places = new Map();
  for (let line = 0; line < size; line++) {
    for (let start = 0; start + length <= size; start++) {
      const steps = Array.from({ length }, (_, step) => start + step);
      const across = steps.map((step) => line * size + step);
      const down = steps.map((step) => step * size + line);
      for (const cells of [across, down]) places.set(setOf(cells), cells);
    }
  }
  return [...places].map(([set, cells]) => ({ set, cells }));
}

/** Whether these ships can each take one of their places, clear of `taken`, and cover `hits`. */
function canLie(ships, taken, hits) {
  if (ships.length === 0) return hits === 0n;
  const isClear = ({ set }) => (set & taken) === 0n;
  if (!ships.every((places) => places.some(isClear))) return false;
  const hit = hits & -hits;
  return (hit ? ships : [ships[0]]).some((places, ship) =>
    places.some(
      (place) =>
        (place.set & hit) === hit &&
        isClear(place) &&
        canLie(ships.toSpliced(ship, 1), taken | place.set, hits & ~place.set),
    ),
  );
}

function workOut({ size, ships }, fleet, shots) {
  const hits = shots.filter((cell) => fleet.flat().includes(cell));
  const misses = shots.filter((cell) => !hits.includes(cell));
  const [hitSet, missSet] = [setOf(hits), setOf(misses)];
  const sinkingTurn = (cells) =>
    cells.every((cell) => shots.includes(cell))
      ? Math.max(...cells.map((cell) => shots.indexOf(cell)))
      : null;

  const alone = ships.map(({ length }, ship) =>
    everyPlace(size, length).filter(
      ({ set, cells }) => (set & missSet) === 0n && sinkingTurn(cells) === sinkingTurn(fleet[ship]),
    ),
  );
  const all = ships.map((ship, index) => ({
    ...ship,
    cells: fleet[index],
    sunk: sinkingTurn(fleet[index]) !== null,
    places: alone[index].filter(({ set }) => canLie(alone.toSpliced(index, 1), set, hitSet & ~set)),
  }));
  const afloat = all.filter(({ sunk }) => !sunk);
  const places = afloat.flatMap((ship) => ship.places);
  const untried = [...Array(size * size).keys()].filter((cell) => !shots.includes(cell));

  /** The share of all fitting fleets that a shot would hit. Too slow with several ships afloat. */
  function exactChances() {
    const count = (rest, taken) =>
      rest.length === 0
        ? Number((hitSet & ~taken) === 0n)
        : rest[0].places
            .filter(({ set }) => (set & taken) === 0n)
            .reduce((sum, { set }) => sum + count(rest.slice(1), taken | set), 0);
    const wrecks = all.filter(({ sunk }) => sunk);
    const fleets = places.map(({ set }) => count(wrecks, set));
    const total = fleets.reduce((sum, each) => sum + each);
    const chances = Array(size * size).fill(0);
    places.forEach(({ cells }, index) => {
      for (const cell of cells) if (!hits.includes(cell)) chances[cell] += fleets[index] / total;
    });
    return chances;
  }

  const isClassic = ships.every(({ length }) => length === 1);
  const even = Array(size * size).fill(afloat.length / untried.length);
  return {
    size,
    hits,
    misses,
    untried,
    ships: all,
    afloat,
    places,
    isClassic,
    /** By cell, or null where the coach only estimates them. */
    chances: isClassic ? even : afloat.length === 1 ? exactChances() : null,
    isShip: (cell) => fleet.flat().includes(cell),
    canHit: (cell) => places.some(({ cells }) => cells.includes(cell)),
    canMiss: (cell) => canLie(alone, bit(cell), hitSet),
    /** Whether a ship this long could lie on the cell, given only the misses and the sure wrecks. */
    hasGap(cell, length) {
      const wrecks = all.filter((ship) => ship.sunk && ship.places.length === 1);
      const closed = missSet | setOf(wrecks.flatMap(({ cells }) => cells));
      return everyPlace(size, length).some(({ set }) => set & bit(cell) && !(set & closed));
    },
  };
}

/** A game's hints and its review meet the same positions. */
const recent = new Map();

export function knownTo(seat, { config, sides }) {
  const position = [config, sides[1 - seat].fleet, sides[seat].shots];
  const key = JSON.stringify(position);
  if (recent.size > 500) recent.clear();
  if (!recent.has(key)) recent.set(key, workOut(...position));
  return recent.get(key);
}
