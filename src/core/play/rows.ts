import type { AttemptRow, PuzzleRow, SeatRow } from '../../db/client.ts';
import type { Name } from '../../engine/message.ts';
import { Referee, type LoggedMove } from '../../engine/referee.ts';
import { gameOf } from '../../games/registry.ts';
import { FORMER_PLAYER, shownName } from '../identity/names.ts';
import { packOf } from '../packs.ts';

type Named = Pick<SeatRow, 'name' | 'role'>;

export function loggedMoveOf(attempt: Pick<AttemptRow, 'seat' | 'move' | 'feedback'>): LoggedMove {
  return { seat: attempt.seat, move: attempt.move, feedback: JSON.parse(attempt.feedback) };
}

export function refereeOf(puzzle: PuzzleRow): Referee {
  const { kind, seed, rulesVersion } = puzzle;
  return new Referee(gameOf(kind), { seed, rulesVersion, pack: packOf(puzzle) });
}

/** A seat's name as it is exported, whatever the page's language. */
export function storedNameOf(seat: Named, userName: string | null | undefined): string {
  return seat.name ?? userName ?? FORMER_PLAYER;
}

export function nameOf(seat: Named, userName: string | null | undefined): Name {
  const name = storedNameOf(seat, userName);
  // A computer's stored name is the English of the message that its game gave it.
  return seat.role === 'computer' ? { english: name } : shownName(name);
}
