import type { GameRow, PuzzleRow, SeatRow, Transaction } from '../db/client.ts';
import type { FinishedSeat } from '../db/merge-queries.ts';
import type { GameDefinition } from '../engine/definition.ts';
import type { Message } from '../engine/message.ts';
import type { Pack } from '../engine/pack.ts';
import type { Appraisal } from './coach/appraisal.ts';

/** A game just after a move, as its first seat sees it. */
export interface MovedGame {
  id: string;
  mode: string;
  definition: GameDefinition;
  view: unknown;
  pack: Pack;
  over: boolean;
}

/** A guest's games have passed to the account that they logged in to. */
export interface Merge {
  guestId: string;
  accountId: string;
  /** The finished games that the account has gained. It gains none in which both had a seat. */
  arrived: FinishedSeat[];
  /** Each deal that both had tried. `second` is as it was before it was unranked. */
  repeats: { counted: SeatRow; second: SeatRow }[];
}

/** One array of the JSON export. It reads nothing until it is iterated. */
export type ExportedRows = AsyncIterable<object>;

/**
 * What a feature does when something happens in the core. The core calls each feature in the order
 * of the list in app.ts. A handler that is given `tx` runs inside the core's own transaction, which
 * holds the lock of every user concerned.
 */
export interface Handlers {
  seatFinished?(tx: Transaction, seat: SeatRow & FinishedSeat & { userId: string }): Promise<void>;
  /** It is over for everyone. */
  gameEnded?(tx: Transaction, gameId: string, at: Date): Promise<void>;
  /** The coach has reviewed a user's own seat, perhaps not for the first time. */
  seatReviewed?(
    tx: Transaction,
    seat: { userId: string; row: GameRow; puzzle: PuzzleRow } & Appraisal,
  ): Promise<void>;
  /** Their kind has changed, or whether they are listed, hidden or suspended. */
  userChanged?(tx: Transaction, userId: string): Promise<void>;
  /** `from` is null if they had none. */
  zoneChanged?(
    tx: Transaction,
    userId: string,
    zones: { from: string | null; to: string },
  ): Promise<void>;
  /** Move the guest's rows to the account here. `userRemoved` follows, for the guest. */
  usersMerged?(tx: Transaction, merge: Merge): Promise<void>;
  /** They have been shut out. Rows that cascade go later, with the user: delete here what others can see. */
  userRemoved?(tx: Transaction, userId: string): Promise<void>;
  /** What it keeps about this user, by the field of their JSON export. */
  exportOf?(userId: string): Record<string, ExportedRows>;
  /** Those whom `userRemoved` might remove along with this user. They are locked first. */
  dependants?(userId: string): Promise<string[]>;
  /** What else would go if this user were deleted now, for whoever is about to do it. */
  goesWithUser?(userId: string): Promise<Message[]>;
  /** They have left a club, which is locked, or have stepped down as its leaders. */
  withdrewFromClub?(tx: Transaction, clubId: string, userIds: string[]): Promise<void>;
  /** It is locked, and about to be deleted with the rows that cascade from it. */
  clubRemoved?(tx: Transaction, clubId: string): Promise<void>;
  /** A removed user has left these games. Those that others played remain, with an ownerless seat. */
  seatsRemoved?(tx: Transaction, gameIds: string[], puzzleIds: string[]): Promise<void>;
  /** Which of these puzzles must stay even when no game is left on them. */
  puzzlesInUse?(tx: Transaction, puzzleIds: string[]): Promise<string[]>;
  /** For a game in a live mode: the topic on which its moves are announced. */
  topicOf?(tx: Transaction, gameId: string): Promise<string | undefined>;
  /** For a game in a watched mode. Its player is locked only if the move ended it. */
  gameMoved?(tx: Transaction, game: MovedGame): Promise<void>;
  /** For a game in a clocked mode: why no move may be played in it just now. */
  barToMove?(gameId: string): Promise<Message | null>;
  /** For a finished game in a clocked mode: whether others are still looking for its answer. */
  isStillSought?(gameId: string): Promise<boolean>;
  /**
   * The coach's own game at a puzzle, begun in this user's turn if need be. It waits half a second
   * at most. Null if the coach cannot play it.
   */
  coachPlay?(
    userId: string,
    puzzleId: string,
  ): Promise<{ score: number; status: string; state: unknown } | null | 'still playing'>;
  /** How many tasks the coach has in hand or waiting, on this instance. */
  coachQueue?(): { hints: number; reviews: number };
  /** Clears what has expired. Any number of instances may run it at once. */
  sweep?(): Promise<void>;
}
