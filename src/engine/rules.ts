import type { ZodType } from 'zod';
import type { Chance } from './chance.ts';
import type { Result } from './result.ts';

/** A place at the table, counted from 0. */
export type Seat = number;

/** The types that one game is made of. All but `content` must survive JSON. */
export interface GameTypes {
  config: unknown;
  state: unknown;
  move: unknown;
  feedback: unknown;
  view: unknown;
  content: unknown;
}

/** All that rules may use from outside. */
export interface Env<Content> {
  chance: Chance;
  content: Content;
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
  kind: string;
  /** Raised whenever the same moves on the same deal would give another result. */
  version: number;
  /** The first is the default. */
  presets: Record<string, T['config']>;
  schemas: { config: ZodType<T['config']>; state: ZodType<T['state']> };

  deal(config: T['config'], env: Env<T['content']>): T['state'];
  /** Forgiving: reads what a person types, or a button sends. */
  parse(text: string): Result<T['move']>;
  /** Canonical: what is stored and exported. */
  format(move: T['move']): string;
  /** Every seat that may move now. Empty once the game is over, and only then. */
  toAct(state: T['state']): Seat[];
  /** Called only for a seat in `toAct`. The feedback may hold only what that seat may know. */
  play(
    state: T['state'],
    seat: Seat,
    move: T['move'],
    env: Env<T['content']>,
  ): Result<{ state: T['state']; feedback: T['feedback'] }>;
  /** The seat loses, in or out of turn. Any other people play on; with none, the game is over. */
  resign(state: T['state'], seat: Seat, env: Env<T['content']>): T['state'];
  /** Built up from what the seat may know, never cut down from the state. */
  view(state: T['state'], seat: Seat): T['view'];
  outcome(state: T['state']): Outcome | null;
}
