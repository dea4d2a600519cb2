import * as z from 'zod';
import type { SeatNumber } from '../../engine/rules.ts';
import type { Move } from './notation.ts';
import type { Placement, Cell } from './sea.ts';
import { SHIP_IDS, type ShipId } from './ships.ts';

export const LEVELS = ['deckhand', 'bosun', 'captain'] as const;
export type Level = (typeof LEVELS)[number];

const shipSchema = z.object({ name: z.enum(SHIP_IDS), length: z.int().positive() });
const cellsSchema = z.array(z.int().nonnegative()).readonly();
const seatSchema = z.int().min(0).max(1);

export const configSchema = z.object({
  size: z.int().min(1).max(26),
  /** In the order that they are placed. */
  ships: z.array(shipSchema).min(1),
  /** The computer's level. It is kept at a table, so that the deal can be played alone too. */
  level: z.enum(LEVELS),
  people: z.int().min(1).max(2),
  /** Makes it a raid: one seat, with no ships, has this many shots at a fleet that the deal hides. */
  cannonballs: z.int().positive().optional(),
});

const sideSchema = z.object({
  /** Where its ships lie. */
  fleet: z.array(cellsSchema).readonly(),
  /** The ship that it has in hand to move, if that is not simply the next. */
  held: z.int().nonnegative().optional(),
  /** The cells that it has fired at. */
  shots: cellsSchema,
});

export const stateSchema = z.object({
  config: configSchema,
  /** Who wins the toss: a secret until both fleets are placed. */
  first: seatSchema,
  /** By seat. */
  sides: z.array(sideSchema).length(2),
  resigned: seatSchema.nullable(),
});

export type Ship = z.infer<typeof shipSchema>;
export type Config = z.infer<typeof configSchema>;
export type Side = z.infer<typeof sideSchema>;
export type State = z.infer<typeof stateSchema>;

/** All that a shot tells. A sinking names the ship, and not the cells that it lay on. */
export interface Report {
  hit: boolean;
  sunk: ShipId | null;
}

export interface Shot extends Report {
  cell: Cell;
}

/** What a shooter knows of the sea that it fires at. */
export interface KnownSea {
  size: number;
  ships: readonly Ship[];
  /** Oldest first. */
  shots: readonly Shot[];
}

export interface View extends KnownSea {
  seat: SeatNumber;
  /** In a raid, how many shots are left. */
  cannonballs?: number;
  /** The viewer's ships, as far as they are placed. */
  fleet: readonly Placement[];
  /** While the viewer is placing, the ship in hand: one that is placed, or else the next. */
  held: number | null;
  /** The enemy's shots at them, oldest first. */
  incoming: readonly Shot[];
  /** `null` until both fleets are placed, and in a raid. */
  toss: 'won' | 'lost' | null;
  /** What the viewer is to do now. */
  task: 'place' | 'fire' | 'wait' | null;
  end: { won: boolean; how: 'sunk' | 'resigned'; enemyFleet: readonly Placement[] } | null;
}

export interface PirateShip {
  config: Config;
  state: State;
  move: Move;
  /** Placing ships tells nothing. */
  feedback: Report | null;
  view: View;
}
