import type { Message } from './message.ts';
import type { Pack } from './pack.ts';
import type { GameTypes } from './rules.ts';

export interface Hint {
  /** Teaches without telling: it never gives the move away. */
  nudge: Message;
  /** A legal move, in the game's notation. Null where the only good move would be the answer. */
  move: string | null;
  /** One sentence on why that move. Without one, it tells more than the nudge. */
  why: Message;
}

/** One move of the seat under review, with what the seat saw just before it and just after. */
export interface Turn<T extends GameTypes = GameTypes> {
  before: T['view'];
  move: T['move'];
  after: T['view'];
}

/** `luck` is for a move in which no choice was better than another. */
export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder' | 'luck';

/** Whether a move of this grade is worth another try. */
export function isPoor(grade: Grade): boolean {
  return grade === 'inaccuracy' || grade === 'mistake' || grade === 'blunder';
}

/** What a review says first about a move. */
export interface Lesson {
  /** One sentence that a child could follow. It quotes no odds, and never gives the coach's move away. */
  lesson: Message;
  /** For a poor move that is worth practising: a key of the coach's `faults`. */
  fault: string | null;
}

export interface Verdict extends Lesson {
  /** What the player did, for a move whose notation would not say it: "You skipped". */
  deed?: Message;
  /** Whether the move is best seen on the board that it left. */
  showsAfter?: boolean;
  /** What it gave up, in any unit. The poor move that cost most is the game's turning point. */
  cost: number;
  /** What was still possible: "84 codes were possible, and 9 after this guess." */
  possible: Message;
  /** The coach's move, in the game's notation, if it had one to prefer. */
  best: string | null;
  grade: Grade;
  /** One or two sentences, with the figures. */
  why: Message;
  /** Whether the figures are estimates and not exact counts. */
  estimate: boolean;
  /** For the game's own `review.ejs`. It must survive JSON. */
  detail: unknown;
}

export interface Review {
  /** One a turn. Null for a move that is no decision, such as a spin. */
  verdicts: (Verdict | null)[];
  /** From 0 to 100, judged on the choices alone. Null where the game gave no choice that matters. */
  skill: number | null;
  /** A sentence each: what the choices were worth, and what chance added or took away. */
  summary: { skill: Message; luck: Message };
}

/** A kind of mistake. */
export interface Fault {
  name: Message;
  /** How to stop making it. */
  advice: Message;
  /** The drill that practises it: a key of `drills`. */
  drill: string;
}

/** A coach gets views and nothing else. Its work is bounded by a count, so its answers repeat. */
export interface Coach<T extends GameTypes> {
  /** Raised whenever reviews change, so that cached ones are made again. */
  version: number;
  /** Called only when the viewer is to move. */
  hint(view: T['view'], pack: Pack): Hint;
  /**
   * Grades each turn on its `before` alone. `final` is for telling what came of it. A second try at a
   * move is reviewed as one turn by itself.
   */
  review(turns: Turn<T>[], final: T['view'], pack: Pack): Review;
  /** Their keys are stored, so none may be renamed. */
  faults: Readonly<Record<string, Fault>>;
}
