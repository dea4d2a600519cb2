// One-move drills. Each is a position that seeded play has reached, and a question about it.
import type { Random } from './chance.ts';
import type { Message } from './message.ts';
import type { Pack } from './pack.ts';
import type { Result } from './result.ts';
import type { GameTypes } from './rules.ts';

/** A drill's level runs from 0, the easiest, to one less than this. */
export const LEVELS = 8;

/** A game for one person, which a drill plays on to its position. */
export interface Rehearsal<T extends GameTypes> {
  readonly state: T['state'];
  readonly outcome: unknown;
  view(): T['view'];
  play(move: string): unknown;
}

export interface Question {
  task: Message;
  /** One right answer, as it would be typed. */
  answer: string;
  /** A figure that the task names, such as the score to beat. */
  target?: number;
}

/** A drill as it was set. Only whoever marks it sees the state. */
export interface Posed<T extends GameTypes> extends Question {
  state: T['state'];
  view: T['view'];
  pack: Pack;
}

export interface Marked {
  right: boolean;
  /** What was right or wrong with this very answer. */
  why: Message;
}

export interface Drill<T extends GameTypes> {
  name: Message;
  /** The label of a field for the answer, if that is not played on the board. */
  askFor?: Message;
  configFor(level: number, random: Random, pack: Pack): T['config'];
  /** Plays on to a position, and asks about it. Null if this deal has none at that level. */
  set(game: Rehearsal<T>, level: number, random: Random, pack: Pack): Question | null;
  /**
   * An answer that is played on the board comes as a legal move, in its stored form. Any other comes
   * as it was typed. A refusal costs the player nothing.
   */
  mark(given: string, posed: Posed<T>): Result<Marked>;
  /** Why the question's own answer is right. */
  explain(posed: Posed<T>): Message;
}
