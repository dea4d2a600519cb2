import { msg } from '../../engine/message.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import type { Outcome, Rules, SeatNumber, SeatOutcome } from '../../engine/rules.ts';
import { completeFleet, locate, reportShots } from './fleet.ts';
import { formatMove, parseMove, type Move } from './notation.ts';
import { isPlacing, place } from './placing.ts';
import { shareOfBestFinish, sinkingScore, type ForfeitScore } from './score.ts';
import { nameOfPoint, type Cell } from './sea.ts';
import { BOAT_IDS } from './ships.ts';
import { configSchema, stateSchema } from './types.ts';
import type { Config, PirateShip, Shot, Side, State, View } from './types.ts';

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
  return config.cannonballs ? [] : SEATS.filter((seat) => isPlacing(config, at(sides, seat)));
}

function shotsBy({ config, sides }: State, seat: SeatNumber): Shot[] {
  return reportShots(config, at(sides, enemyOf(seat)).fleet, at(sides, seat).shots);
}

function winner(state: State): SeatNumber | null {
  if (state.resigned !== null) return enemyOf(state.resigned);
  const sinkings = (seat: SeatNumber): number =>
    shotsBy(state, seat).filter(({ sunk }) => sunk).length;
  const victor = SEATS.find((seat) => sinkings(seat) === state.config.ships.length);
  return victor ?? (at(state.sides, 0).shots.length === state.config.cannonballs ? 1 : null);
}

function toAct(state: State): SeatNumber[] {
  if (winner(state) !== null) return [];
  if (state.config.cannonballs) return [0];
  const placing = stillPlacing(state);
  const fired = state.sides.reduce((sum, { shots }) => sum + shots.length, 0);
  return placing.length > 0 ? placing : [(state.first + fired) % 2];
}

function aim({ config, sides }: State, seat: SeatNumber, move: Move): Result<Cell> {
  if (typeof move === 'string' || 'ship' in move || move.heading) {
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

function withSide(state: State, seat: SeatNumber, side: Side): State {
  return { ...state, sides: state.sides.with(seat, side) };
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
  const seats = state.config.cannonballs ? [0] : SEATS;
  return seats.map((seat) => (seat === won ? win : { result: 'lost', score: 0 }));
}

export const rules: Rules<PirateShip> = {
  version: 2,
  presets,
  schemas: { config: configSchema, state: stateSchema },

  deal: (config, { chance }) => ({
    config,
    first: chance('toss').pick(SEATS),
    sides: SEATS.map((seat) => ({
      fleet: config.cannonballs && seat === 1 ? completeFleet(config, [], chance('fleet:1')) : [],
      shots: [],
    })),
    resigned: null,
  }),

  parse: parseMove,
  format: formatMove,
  toAct,

  play(state, seat, move, { chance }) {
    const side = at(state.sides, seat);
    const { fleet, shots } = side;
    if (stillPlacing(state).includes(seat)) {
      const placed = place(state.config, side, seat, move, chance);
      if (!placed.ok) return placed;
      return ok({ state: withSide(state, seat, { ...placed.value, shots }), feedback: null });
    }
    const cell = aim(state, seat, move);
    if (!cell.ok) return cell;
    const next = withSide(state, seat, { fleet, shots: [...shots, cell.value] });
    const { hit, sunk } = at(shotsBy(next, seat), shots.length);
    return ok({ state: next, feedback: { hit, sunk } });
  },

  resign: (state, seat) => ({ ...state, resigned: seat }),

  view(state, seat) {
    const toss = state.first === seat ? 'won' : 'lost';
    const { fleet, shots, held = fleet.length } = at(state.sides, seat);
    const { cannonballs } = state.config;
    const task = taskFor(state, seat);
    return {
      size: state.config.size,
      ships: state.config.ships,
      seat,
      ...(cannonballs && { cannonballs: cannonballs - shots.length }),
      fleet,
      held: task === 'place' ? held : null,
      shots: shotsBy(state, seat),
      incoming: shotsBy(state, enemyOf(seat)),
      toss: cannonballs || stillPlacing(state).length > 0 ? null : toss,
      task,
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
