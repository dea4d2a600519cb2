import type { AttemptRow, SeatRow } from '../../db/client.ts';
import { msg, type Name } from '../../engine/message.ts';
import type { LoggedMove } from '../../engine/referee.ts';
import { FORMER_PLAYER, labelOf, labelsApart, numbered, type Label } from '../identity/names.ts';

type Named = Pick<SeatRow, 'name' | 'role'>;

export function loggedMoveOf(attempt: Pick<AttemptRow, 'seat' | 'move' | 'feedback'>): LoggedMove {
  return { seat: attempt.seat, move: attempt.move, feedback: JSON.parse(attempt.feedback) };
}

/** A seat's name as it is stored, even if others may not see it. */
export function storedNameOf(seat: Named, userName: string | null | undefined): string {
  return seat.name ?? userName ?? FORMER_PLAYER;
}

/** A seat has a name of its own if one was typed for it, or if Parlour numbered it: "Ann 1". */
function labelOfOwnName(name: string): Label {
  const [, stem, number] = /^(.+) (\d)$/s.exec(name) ?? [];
  if (!stem || !number) return labelOf(name);
  if (stem === 'Player')
    return { shown: msg('Player {number}', { number }), text: name, fixed: true };
  return { ...numbered(labelOf(stem), number), fixed: true };
}

function labelOfSeat({ name, role }: Named, userName: string | null | undefined): Label {
  // A computer's stored name is the English of the message that its game gave it.
  if (name && role === 'computer') return { shown: { english: name }, text: name, fixed: true };
  if (name) return labelOfOwnName(name);
  if (typeof userName === 'string') return labelOf(userName);
  return { shown: msg('Former player'), text: FORMER_PLAYER };
}

/** A seat's name as it is exported to others, whatever the page's language. */
export function exportedNameOf(seat: Named, userName: string | null | undefined): string {
  return labelOfSeat(seat, userName).text;
}

/** The names of seats that are shown together, with look-alikes told apart. */
export function namesOfSeats(seats: readonly (Named & { userName?: string | null })[]): Name[] {
  return labelsApart(seats.map((seat) => labelOfSeat(seat, seat.userName)));
}
