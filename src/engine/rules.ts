import type { ZodType } from 'zod';
import type { Chance } from './chance.ts';
import type { Pack } from './pack.ts';
import type { Result } from './result.ts';

/** A place at the table, counted from 0. */
export type SeatNumber = number;

/** The types that one game is made of. All must survive JSON. */
export interface GameTypes {
  config: unknown;
  state: unknown;
  move: unknown;
  feedback: unknown;
  view: unknown;
}

/** All that rules may use from outside. */
export interface Env {
  chance: Chance;
  pack: Pack;
}

export interface SeatOutcome {
  /** `finished` is for a game that has a score and no opponent to beat. */
  result: 'won' | 'lost' | 'finished';
  score: number;
  /** How many guesses or shots it took, for games where that is worth charting. */
  guesses?: number;
}

/** One entry a seat, in seat order. */
export type Outcome = SeatOutcome[];

/** A game's rules: pure functions that never change their arguments. */
export interface Rules<T extends GameTypes> {
  /** Raised whenever the same moves on the same deal would give another result. */
  version: number;
  /** The first is the default. */
  presets: Record<string, T['config']>;
  schemas: { config: ZodType<T['config']>; state: ZodType<T['state']> };

  deal(config: T['config'], env: Env): T['state'];
  /** Forgiving: reads what a person types, or a button sends. A stored move is read with no state. */
  parse(text: string, pack: Pack, state?: T['state']): Result<T['move']>;
  /** Canonical: what is stored and exported. */
  format(move: T['move']): string;
  /** Every seat that may move now. Empty once the game is over, and only then. */
  toAct(state: T['state']): SeatNumber[];
  /** Called only for a seat in `toAct`. The feedback may hold only what that seat may know. */
  play(
    state: T['state'],
    seat: SeatNumber,
    move: T['move'],
    env: Env,
  ): Result<{ state: T['state']; feedback: T['feedback'] }>;
  /** The seat loses, in or out of turn. Any other people play on; with none, the game is over. */
  resign(state: T['state'], seat: SeatNumber, env: Env): T['state'];
  /** For a game with a clock on each turn: the seat in `toAct` loses its turn, and stays in. */
  passTurn?(state: T['state'], seat: SeatNumber, env: Env): T['state'];
  /** Built up from what the seat may know, never cut down from the state. */
  view(state: T['state'], seat: SeatNumber, pack: Pack): T['view'];
  outcome(state: T['state'], pack: Pack): Outcome | null;
}
