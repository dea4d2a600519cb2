import { knownTo } from './oracle.ts';

export const setups = () => [
  { preset: 'fleet', options: { level: 'deckhand' } },
  { preset: 'classic' },
  { preset: 'fleet', options: { level: 'deckhand' } },
  { preset: 'fleet', options: { level: 'captain' } },
];

const columnOf = (name) => name.charCodeAt(0) - 65;
const rowOf = (name) => parseInt(name.slice(1)) - 1;
const distance = (one, other) =>
  Math.abs(columnOf(one) - columnOf(other)) + Math.abs(rowOf(one) - rowOf(other));
const cellOf = ({ size }, name) => rowOf(name) * size + columnOf(name);

/** Gives a check what the player could know, and the name of the square that was fired at. */
const given = (check) => (args, position) => {
  const { state, stateAfter, view, move } = position;
  return check(args, knownTo(view.seat, state), {
    ...position,
    after: stateAfter && knownTo(view.seat, stateAfter),
    fired: move && String.fromCharCode(65 + move.column) + (move.row + 1),
  });
};

const afloatNamed = ({ afloat }, ship) => afloat.find(({ name }) => name === ship.english);
const isLast = (sea, ship) => sea.afloat.length === 1 && afloatNamed(sea, ship);
const isShortest = (sea, ship) =>
  afloatNamed(sea, ship)?.length === Math.min(...sea.afloat.map(({ length }) => length));

const isCertain = (sea, cell) => sea.isShip(cell) && !sea.canMiss(cell);
const isHopeless = (sea, cell) => !sea.isShip(cell) && !sea.canHit(cell);

/** 0 and 100 are kept for what is proved. Between them, an exact figure is right to its rounding. */
function isFairPercent(sea, cell, percent) {
  if ((percent === 0) !== isHopeless(sea, cell)) return false;
  if ((percent === 100) !== isCertain(sea, cell)) return false;
  if (!sea.chances || percent === 0 || percent === 100) return true;
  return Math.abs(percent - Math.min(99, Math.max(1, 100 * sea.chances[cell]))) < 0.5001;
}
const isFairChance = (sea, name, chance) =>
  isFairPercent(sea, cellOf(sea, name), Math.round(100 * chance));

/** How far a square's exact chance falls short of the likeliest square's. */
const shortfall = (sea, name) => Math.max(...sea.chances) - sea.chances[cellOf(sea, name)];

const areHits = (sea, names) => names.every((name) => sea.hits.includes(cellOf(sea, name)));
const areInLine = (names) =>
  [columnOf, rowOf].some((lineOf) => new Set(names.map(lineOf)).size === 1);
const holds = (sea, { cells }, name) => cells.includes(cellOf(sea, name));
const wreckCouldHold = (sea, name) =>
  sea.ships.some(({ sunk, places }) => sunk && places.some((place) => holds(sea, place, name)));

function followsUp(sea, square, way, hits) {
  const ways = { beside: distance(square, hits[0]) === 1, inLine: true, several: true };
  return (
    ways[way] &&
    (way === 'several') === hits.length > 1 &&
    areHits(sea, hits) &&
    areInLine([square, ...hits]) &&
    hits.every((hit) =>
      sea.places.some((place) => holds(sea, place, hit) && holds(sea, place, square)),
    )
  );
}

function hasRightLuck({ hits, expected }, { config, sides }, seat) {
  const ships = sides[1 - seat].fleet.flat();
  let [found, odds] = [0, 0];
  sides[seat].shots.forEach((cell, turn) => {
    odds += (ships.length - found) / (config.size ** 2 - turn);
    if (ships.includes(cell)) found++;
  });
  const isClassic = ships.length === config.ships.length;
  return hits === found && (!isClassic || Math.abs(expected - odds) < 0.0501);
}

const hints = [
  [/^Classic is pure luck/, (_, { state }) => state.config.ships.every(({ length }) => length < 2)],
  [/^Every hiding place/, (_, { state }) => state.config.level === 'deckhand'],
  [
    /Keep the \{ship\} clear/,
    (_, { state, hint }) => {
      const { size, ships } = state.config;
      const [name, square, heading] = hint.move.split(' ');
      const ship = ships.findIndex((each) => each.name === name);
      const fleet = state.sides[0].fleet.toSpliced(ship, 1);
      const [from, stride] = [cellOf({ size }, square), heading === 'down' ? size : 1];
      const { length } = ships[ship];
      const cells = Array.from({ length }, (_, step) => from + step * stride);
      const apart = (one, other) =>
        Math.abs((one % size) - (other % size)) +
        Math.abs(Math.floor(one / size) - Math.floor(other / size));
      return cells.every((cell) => fleet.flat().every((other) => apart(cell, other) > 1));
    },
  ],
  [/^Only the \{ship\} is left/, given(({ ship }, sea) => isLast(sea, ship))],
  [/^No ship afloat is shorter/, given(({ ship }, sea) => isShortest(sea, ship))],
  [
    /squares long, so firing at every/,
    given(({ length }, sea) => length === Math.min(...sea.afloat.map((ship) => ship.length))),
  ],
  [/in the top \w+ of the sea/, (_, { hint }) => rowOf(hint.move) < 5],
  [/in the bottom \w+ of the sea/, (_, { hint }) => rowOf(hint.move) >= 5],
  [/left of the sea/, (_, { hint }) => columnOf(hint.move) < 5],
  [/right of the sea/, (_, { hint }) => columnOf(hint.move) >= 5],
  [
    /does not explain your hit|is on a ship that is still afloat/,
    given(({ square }, sea) => areHits(sea, [square]) && !wreckCouldHold(sea, square)),
  ],
  [
    /may not explain your hit|may be on a ship that is still afloat/,
    given(
      ({ square }, sea) =>
        areHits(sea, [square]) && sea.places.some((place) => holds(sea, place, square)),
    ),
  ],
  [
    /^Sinking the \{ship\}/,
    given(({ ship }, sea) => sea.ships.find(({ name }) => name === ship.english).sunk),
  ],
  [
    /line up, and ships are straight/,
    given(({ hits }, sea, { hint }) => followsUp(sea, hint.move, 'several', hits)),
  ],
  [
    /may be on two ships that touch/,
    given(
      ({ hits }, sea) =>
        areHits(sea, hits) &&
        distance(...hits) === 1 &&
        sea.places.some((place) => holds(sea, place, hits[0]) !== holds(sea, place, hits[1])),
    ),
  ],
];

const chances = [
  [/certain to hit/, given(({ square }, sea) => isCertain(sea, cellOf(sea, square)))],
  [/could not hit/, given(({ square }, sea) => isHopeless(sea, cellOf(sea, square)))],
  [
    /the gap was too small/,
    given(
      ({ square, ship, length }, sea) =>
        isShortest(sea, ship) &&
        afloatNamed(sea, ship).length === length &&
        !sea.hasGap(cellOf(sea, square), length),
    ),
  ],
  [
    /\{chance, number, percent\}/,
    given(({ square, move, chance }, sea) => isFairChance(sea, square ?? move, chance)),
  ],
  [
    /\{rival, number, percent\}/,
    given(({ better, rival }, sea) => isFairChance(sea, better, rival)),
  ],
  [/chance of a hit is \{chance/, given((_, sea) => sea.chances !== null)],
  [/less likely|less room/, ({ chance, rival }) => chance < rival],
  [/was likelier to hit/, ({ chance, rival }) => chance > rival],
  [
    /most room for the \{ship\}/,
    given(({ square, ship }, sea) => isLast(sea, ship) && shortfall(sea, square) < 0.01),
  ],
  [
    /not the likeliest square/,
    given(
      ({ square }, sea, { verdict }) => !sea.chances || shortfall(sea, square ?? verdict.best) > 0,
    ),
  ],
  [
    /^\{square\} (is|was)( the right follow-up,)? \{way/,
    given(({ square, way, hits }, sea) => followsUp(sea, square, way, hits)),
  ],
  [
    /\{better\}(,| was) \{way/,
    given(({ better, way, hits }, sea) => followsUp(sea, better, way, hits)),
  ],
  [
    /You had a damaged ship/,
    given((_, sea) => sea.afloat.some(({ cells }) => cells.some((at) => sea.hits.includes(at)))),
  ],
  [/0 and 100 are proved/, given((_, sea) => sea.chances === null)],
  // The caption stands for the whole heat map, whose figures are no messages.
  [
    /^Your shot:/,
    given(
      (_, sea, { verdict }) =>
        verdict.estimate === (sea.chances === null) &&
        sea.untried.every((cell) => isFairPercent(sea, cell, verdict.detail.squares[cell])),
    ),
  ],
];

const counts = [
  [
    /\{boats, .*\{squares, /,
    given(
      ({ boats, squares }, sea) =>
        sea.isClassic && boats === sea.afloat.length && squares === sea.untried.length,
    ),
  ],
  [/\{ships, number\} ships afloat/, given(({ ships }, sea) => ships === sea.afloat.length)],
  [/^The \{ship\} could lie/, given(({ ship }, sea) => isLast(sea, ship))],
  [/\{before, plural/, given(({ before }, sea) => before === sea.places.length)],
  [/after this shot/, given((args, _, { after }) => args.after === after.places.length)],
  [/ruled none out/, given((_, sea, { after }) => after.places.length === sea.places.length)],
  [/this shot sank it/, given((_, sea, { after }) => after.afloat.length === 0)],
  [/^It hit|this hit tied/, given((_, sea, { fired }) => sea.isShip(cellOf(sea, fired)))],
  [/^It missed/, given((_, sea, { fired }) => !sea.isShip(cellOf(sea, fired)))],
  [
    /^It sank/,
    given(({ ship }, sea, { after }) => afloatNamed(sea, ship) && !afloatNamed(after, ship)),
  ],
];

const summary = [
  [/^You fired no shot|before luck could/, (_, { state }) => state.sides[0].shots.length === 0],
  [
    /matched the coach’s or came close/,
    ({ close, shots, wasted = 0 }, { state, review }) => {
      const [own, enemy] = state.sides;
      const before = (turn) =>
        knownTo(0, { ...state, sides: [{ shots: own.shots.slice(0, turn) }, enemy] });
      return (
        shots === own.shots.length &&
        close ===
          review.verdicts.filter((each) => !each?.deed && /best|good/.test(each?.grade)).length &&
        wasted === own.shots.filter((cell, turn) => isHopeless(before(turn), cell)).length
      );
    },
  ],
  [/^Your luck was/, (args, { state }) => hasRightLuck(args, state, 0)],
  [/^The enemy’s luck was/, (args, { state }) => hasRightLuck(args, state, 1)],
];

/** The fleet that has just been hidden, with each ship as its squares' columns and rows. */
function hidden({ stateAfter: { config, sides }, view }) {
  const { size, ships } = config;
  const fleet = sides[view.seat].fleet.map((cells) =>
    cells.map((cell) => [cell % size, Math.floor(cell / size)]),
  );
  const touch = (one, other) =>
    one.some(([a, b]) => other.some(([c, d]) => Math.abs(a - c) + Math.abs(b - d) === 1));
  return {
    pairs: fleet.flatMap((one, i) =>
      fleet.flatMap((other, j) =>
        i < j && touch(one, other) ? `${ships[i].name} ${ships[j].name}` : [],
      ),
    ),
    atEdge: fleet.filter((ship) => ship.flat().some((line) => line % (size - 1) === 0)).length,
  };
}

const lessons = [
  [/^A ship had to be at/, given(({ square }, sea) => isCertain(sea, cellOf(sea, square)))],
  [
    /still needed following up/,
    given(
      ({ hits }, sea) =>
        areHits(sea, hits) &&
        hits.every((hit) => sea.places.some((place) => holds(sea, place, hit))),
    ),
  ],
  [
    /^Other squares had more room/,
    given(({ square }, sea) => !sea.chances || shortfall(sea, square) > 0),
  ],
  [
    /touched, and \{atEdge/,
    ({ pairs, atEdge }, position) =>
      pairs === hidden(position).pairs.length && atEdge === hidden(position).atEdge,
  ],
  [
    /^Your \{ships\} touched/,
    ({ ships }, position) =>
      hidden(position).pairs.includes(ships.map(({ english }) => english).join(' ')),
  ],
  [/^Most of your ships were out/, (_, position) => hidden(position).atEdge < 3],
  [
    /^Well hidden/,
    (_, position) => hidden(position).pairs.length === 0 && hidden(position).atEdge >= 3,
  ],
];

export const claims = [...hints, ...chances, ...counts, ...lessons, ...summary];

export const notClaims = [/Where is there most room on every side\?/];
