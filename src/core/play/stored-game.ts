import type { GameRow, PuzzleRow, SeatRow } from '../../db/client.ts';
import type { Draft, GameDefinition, Scene } from '../../engine/definition.ts';
import type { Name } from '../../engine/message.ts';
import type { Referee } from '../../engine/referee.ts';
import { rulesOf } from './modes.ts';

/** A seat, with the name that it goes by. */
export type NamedSeat = Omit<SeatRow, 'name'> & { name: Name };

/** A game as the services hold it. It has the secrets in it, and never reaches a page. */
export interface StoredGame {
  row: GameRow;
  puzzle: PuzzleRow;
  seats: NamedSeat[];
  /** If this game is its player's second try at a deal, the one that counts. */
  countedTry: Pick<SeatRow, 'gameId' | 'status'> | null;
  state: unknown;
  definition: GameDefinition;
  referee: Referee;
}

/** A stored game, with the seats that one of its players moves for. */
export interface PlayersGame extends StoredGame {
  ownSeat: NamedSeat;
  /** Their own seat, and those of any companions at their screen. */
  seatsAtScreen: NamedSeat[];
}

/** Null unless the user has a seat in it. */
export function asPlayedBy(game: StoredGame, userId: string): PlayersGame | null {
  const ownSeat = game.seats.find((seat) => seat.userId === userId);
  if (!ownSeat) return null;
  const seatsAtScreen = game.seats.filter((seat) => seat === ownSeat || seat.role === 'companion');
  return { ...game, ownSeat, seatsAtScreen };
}

/** Counts only the player's own moves, so that people who act at once do not collide. */
export function turnOf({ seatsAtScreen: seats }: PlayersGame): number {
  // A companion's resignation counts too, or sending it twice would resign the next in turn.
  return seats.reduce(
    (sum, seat) => sum + seat.moves + Number(seats.length > 1 && seat.status === 'lost'),
    0,
  );
}

export function isPlaying({ seatsAtScreen }: PlayersGame): boolean {
  return seatsAtScreen.some((seat) => seat.status === 'playing');
}

/** A second try waits for the one that counts, or it could be played out to learn the answer. */
export function isOnHold({ countedTry }: PlayersGame): boolean {
  return countedTry?.status === 'playing';
}

/** Whichever of the screen's seats is to move. */
export function actingSeat(game: PlayersGame): NamedSeat | undefined {
  return isOnHold(game) ? undefined : game.seatsAtScreen.find((seat) => seat.toAct);
}

/** The other people who are to move, while the player can only wait. */
export function awaitedSeats({ seats, ownSeat }: PlayersGame): NamedSeat[] {
  return ownSeat.status === 'playing' && !ownSeat.toAct ? seats.filter((seat) => seat.toAct) : [];
}

export function sceneOf(
  { row, seats, ownSeat, seatsAtScreen, referee }: PlayersGame,
  draft: Draft | null,
): Scene {
  return {
    names: seats.map((seat) => seat.name),
    pack: referee.pack,
    shared: seatsAtScreen.length > 1,
    assisted: ownSeat.assisted,
    timedOut: seats.filter((seat) => seat.timedOut).map((seat) => seat.position),
    inRoom: rulesOf(row.mode).inRoom,
    draft,
  };
}
