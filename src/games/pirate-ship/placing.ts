// The moves that come before the battle.
import type { Chance } from '../../engine/chance.ts';
import { msg } from '../../engine/message.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import type { SeatNumber } from '../../engine/rules.ts';
import { completeFleet, locate, placementOf } from './fleet.ts';
import type { Move, Order, Spot } from './notation.ts';
import { headingOf, type Placement } from './sea.ts';
import { SHIP_NAMES } from './ships.ts';
import type { Config, Side } from './types.ts';

export type Arrangement = Pick<Side, 'fleet' | 'held'>;

/** A whole fleet is final unless one of its ships is still in hand. */
export function isPlacing({ ships }: Config, { fleet, held }: Arrangement): boolean {
  return fleet.length < ships.length || held !== undefined;
}

function put(
  config: Config,
  fleet: readonly Placement[],
  ship: number,
  spot: Spot,
): Result<Placement[]> {
  const from = locate(config, spot);
  if (!from.ok) return from;
  const heading = spot.heading ?? headingOf(fleet[ship] ?? []);
  const placement = placementOf(config, fleet, ship, from.value, heading);
  return placement.ok ? ok(fleet.toSpliced(ship, 1, placement.value)) : placement;
}

function placeNext(config: Config, { fleet }: Arrangement, spot: Spot): Result<Arrangement> {
  if (fleet.length === config.ships.length)
    return refuse(msg('Every ship is placed. Choose one to move, or press Ready.'));
  const placed = put(config, fleet, fleet.length, spot);
  return placed.ok ? ok({ fleet: placed.value }) : placed;
}

function askForNext({ ships }: Config, { fleet }: Arrangement): Result<never> {
  const ship = SHIP_NAMES[at(ships, fleet.length).name];
  return refuse(msg('Place your {ship} first, or press Shuffle to place every ship.', { ship }));
}

function carryOut(config: Config, side: Arrangement, { ship, to }: Order): Result<Arrangement> {
  const held = config.ships.findIndex(({ name }) => name === ship);
  if (held < 0) {
    return refuse(
      msg('There is no {ship} in this game. You have the {ships}.', {
        ship: SHIP_NAMES[ship],
        ships: config.ships.map(({ name }) => SHIP_NAMES[name]),
      }),
    );
  }
  if (held > side.fleet.length) return askForNext(config, side);
  if (!to) return ok({ fleet: side.fleet, held });

  const placed = put(config, side.fleet, held, to);
  if (!placed.ok) return placed;
  const fleet = placed.value;
  // While ships are left to place, the next of them comes to hand.
  return ok(fleet.length < config.ships.length ? { fleet } : { fleet, held });
}

export function place(
  config: Config,
  side: Arrangement,
  seat: SeatNumber,
  move: Move,
  chance: Chance,
): Result<Arrangement> {
  const { fleet } = side;
  switch (move) {
    case 'random':
      return ok({ fleet: completeFleet(config, fleet, chance(`fleet:${seat}`)) });
    case 'shuffle': {
      // The fleet that is swept away names the stream, so that each shuffle gives another.
      const random = chance(`shuffle:${seat}:${fleet.join(';')}`);
      return ok({ fleet: completeFleet(config, [], random), held: 0 });
    }
    case 'undo':
      return fleet.length > 0
        ? ok({ fleet: fleet.slice(0, -1) })
        : refuse(msg('There is nothing to undo. Place a ship first.'));
    case 'ready':
      return fleet.length === config.ships.length ? ok({ fleet }) : askForNext(config, side);
    default:
      return 'ship' in move ? carryOut(config, side, move) : placeNext(config, side, move);
  }
}
