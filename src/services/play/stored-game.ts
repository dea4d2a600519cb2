import type { GameRow, PuzzleRow, SeatRow, TableRow } from '../../db/client.ts';
import type { RegisteredGame } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';

export type Mode = 'free' | 'daily' | 'challenge' | 'table';

/** A seat, with the name that it goes by. */
export type NamedSeat = SeatRow & { name: string };

/** A game as the services hold it. It has the secrets in it, and never reaches the web layer. */
export interface StoredGame {
  row: GameRow;
  puzzle: PuzzleRow;
  seats: NamedSeat[];
  table: TableRow | null;
  /** If this game is its player's second try at a deal, the one that counts. */
  countedTry: Pick<SeatRow, 'gameId' | 'status'> | null;
  state: unknown;
  game: RegisteredGame;
  referee: Referee;
}

/** A stored game, as one of its players has it. */
export interface Sitting extends StoredGame {
  own: NamedSeat;
  /** Their own seat, and those of any companions at their screen. */
  held: NamedSeat[];
}

export function sittingOf(stored: StoredGame | null, userId: string): Sitting | null {
  const own = stored?.seats.find((seat) => seat.userId === userId);
  if (!stored || !own) return null;
  const held = stored.seats.filter((seat) => seat === own || seat.role === 'companion');
  return { ...stored, own, held };
}

/** Counts only the player's own moves, so that people who act at once do not collide. */
export function turnOf({ held }: Sitting): number {
  // A companion's resignation counts too, or sending it twice would resign the next in turn.
  return held.reduce(
    (sum, seat) => sum + seat.moves + Number(held.length > 1 && seat.status === 'lost'),
    0,
  );
}

/** A second try waits for the one that counts, or it could be played out to learn the answer. */
export function isOnHold({ countedTry }: Sitting): boolean {
  return countedTry?.status === 'playing';
}

/** Whichever of the screen's seats is to move. */
export function actingSeat(sitting: Sitting): NamedSeat | undefined {
  return isOnHold(sitting) ? undefined : sitting.held.find((seat) => seat.toAct);
}
