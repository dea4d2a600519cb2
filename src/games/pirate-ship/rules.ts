import type { Chance } from '../../engine/chance.ts';
import { msg } from '../../engine/message.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import type { Outcome, Rules, SeatNumber, SeatOutcome } from '../../engine/rules.ts';
import { completeFleet, nextPlacement, reportShots } from './fleet.ts';
import { formatMove, parseMove, type Move } from './notation.ts';
import { shareOfBestFinish, sinkingScore, type ForfeitScore } from './score.ts';
import { cellAt, letterOf, nameOfPoint, type Placement, type Cell, type Point } from './sea.ts';
import { BOAT_IDS } from './ships.ts';
import { configSchema, stateSchema } from './types.ts';
import type { Config, PirateShip, Shot, State, View } from './types.ts';

const SEATS = [0, 1];

export const presets = {
  classic: {
    size: 5,
    ships: BOAT_IDS.map((name) => ({ name, length: 1 })),
    level: 'deckhand',
    people: 1,
  },
  fleet: {
    size: 10,
    ships: [
      { name: 'Galleon', length: 5 },
      { name: 'Frigate', length: 4 },
      { name: 'Brig', length: 3 },
      { name: 'Schooner', length: 3 },
      { name: 'Sloop', length: 2 },
    ],
    level: 'bosun',
    people: 1,
  },
} satisfies Record<string, Config>;

export const enemyOf = (seat: SeatNumber): SeatNumber => 1 - seat;

function stillPlacing({ config, sides }: State): SeatNumber[] {
  return SEATS.filter((seat) => at(sides, seat).fleet.length < config.ships.length);
}

function shotsBy({ config, sides }: State, seat: SeatNumber): Shot[] {
  return reportShots(config, at(sides, enemyOf(seat)).fleet, at(sides, seat).shots);
}

function winner(state: State): SeatNumber | null {
  if (state.resigned !== null) return enemyOf(state.resigned);
  const sinkings = (seat: SeatNumber): number =>
    shotsBy(state, seat).filter(({ sunk }) => sunk).length;
  return SEATS.find((seat) => sinkings(seat) === state.config.ships.length) ?? null;
}

function toAct(state: State): SeatNumber[] {
  if (winner(state) !== null) return [];
  const placing = stillPlacing(state);
  const fired = state.sides.reduce((sum, { shots }) => sum + shots.length, 0);
  return placing.length > 0 ? placing : [(state.first + fired) % 2];
}

function locate({ size }: Config, point: Point): Result<Cell> {
  const cell = cellAt(size, point);
  if (cell !== null) return ok(cell);
  return refuse(
    msg(
      '{square} is off the map. Use the letters A to {lastLetter} and the numbers 1 to {size, number}.',
      { square: nameOfPoint(point), lastLetter: letterOf(size - 1), size },
    ),
  );
}

function place(
  { config, sides }: State,
  seat: SeatNumber,
  move: Move,
  chance: Chance,
): Result<Placement[]> {
  const { fleet } = at(sides, seat);
  if (move === 'random') return ok(completeFleet(config, fleet, chance(`fleet:${seat}`)));
  if (move === 'undo') {
    return fleet.length > 0
      ? ok(fleet.slice(0, -1))
      : refuse(msg('There is nothing to undo. Place a ship first.'));
  }
  const from = locate(config, move);
  const placement = from.ok
    ? nextPlacement(config, fleet, from.value, move.heading ?? 'across')
    : from;
  return placement.ok ? ok([...fleet, placement.value]) : placement;
}

function aim({ config, sides }: State, seat: SeatNumber, move: Move): Result<Cell> {
  if (typeof move === 'string' || move.heading) {
    return refuse(msg('The fleets are placed and the battle is on. Fire at a square, such as B3.'));
  }
  const cell = locate(config, move);
  return cell.ok && at(sides, seat).shots.includes(cell.value)
    ? refuse(
        msg('You have already fired at {square}. Choose another square.', {
          square: nameOfPoint(move),
        }),
      )
    : cell;
}

function withSide(state: State, seat: SeatNumber, change: Partial<State['sides'][number]>): State {
  return { ...state, sides: state.sides.with(seat, { ...at(state.sides, seat), ...change }) };
}

function taskFor(state: State, seat: SeatNumber): View['task'] {
  if (winner(state) !== null) return null;
  if (!toAct(state).includes(seat)) return 'wait';
  return stillPlacing(state).includes(seat) ? 'place' : 'fire';
}

function endFor(state: State, seat: SeatNumber): View['end'] {
  if (winner(state) === null) return null;
  return {
    won: winner(state) === seat,
    how: state.resigned === null ? 'sunk' : 'resigned',
    enemyFleet: at(state.sides, enemyOf(seat)).fleet,
  };
}

function outcomeOf(state: State, forfeitScore: ForfeitScore): Outcome | null {
  const won = winner(state);
  if (won === null) return null;
  const shots = shotsBy(state, won);
  // A game cut short says nothing of how many shots it takes this player to sink a fleet.
  const win: SeatOutcome =
    state.resigned === null
      ? { result: 'won', score: sinkingScore(state.config, shots.length), guesses: shots.length }
      : { result: 'won', score: forfeitScore(state.config, shots) };
  return SEATS.map((seat) => (seat === won ? win : { result: 'lost', score: 0 }));
}

export const rules: Rules<PirateShip> = {
  version: 2,
  presets,
  schemas: { config: configSchema, state: stateSchema },

  deal: (config, { chance }) => ({
    config,
    first: chance('toss').pick(SEATS),
    sides: SEATS.map(() => ({ fleet: [], shots: [] })),
    resigned: null,
  }),

  parse: parseMove,
  format: formatMove,
  toAct,

  play(state, seat, move, { chance }) {
    if (stillPlacing(state).includes(seat)) {
      const fleet = place(state, seat, move, chance);
      if (!fleet.ok) return fleet;
      return ok({ state: withSide(state, seat, { fleet: fleet.value }), feedback: null });
    }
    const cell = aim(state, seat, move);
    if (!cell.ok) return cell;
    const { shots } = at(state.sides, seat);
    const next = withSide(state, seat, { shots: [...shots, cell.value] });
    const { hit, sunk } = at(shotsBy(next, seat), shots.length);
    return ok({ state: next, feedback: { hit, sunk } });
  },

  resign: (state, seat) => ({ ...state, resigned: seat }),

  view(state, seat) {
    const toss = state.first === seat ? 'won' : 'lost';
    return {
      size: state.config.size,
      ships: state.config.ships,
      seat,
      fleet: at(state.sides, seat).fleet,
      shots: shotsBy(state, seat),
      incoming: shotsBy(state, enemyOf(seat)),
      toss: stillPlacing(state).length > 0 ? null : toss,
      task: taskFor(state, seat),
      end: endFor(state, seat),
    };
  },

  outcome: (state) => outcomeOf(state, shareOfBestFinish),
};

export const pastRules: Rules<PirateShip>[] = [
  {
    ...rules,
    version: 1,
    outcome: (state) => outcomeOf(state, (config, shots) => sinkingScore(config, shots.length)),
  },
];
