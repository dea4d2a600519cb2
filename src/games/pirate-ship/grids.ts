import { msg, type Message } from '../../engine/message.ts';
import { nextPlacement } from './fleet.ts';
import { formatMove } from './notation.ts';
import { cellsOf, HEADINGS, nameOf, pointOf, type Heading } from './sea.ts';
import { SHIP_NAMES } from './ships.ts';
import type { Ship, Shot, View } from './types.ts';

/** A button on a sea. One without a move is there to be read, and to be crossed by arrow keys. */
interface Square {
  label: string | Message;
  move: string | null;
  /** A square with no room still sends its move, so that the rules can say why. */
  playable: boolean;
  /** Whether it takes the focus when the control that had it is gone. */
  next: boolean;
}

/** The squares of a sea as buttons. With two, the heading that is picked decides which shows. */
export interface Grid {
  id: Heading | 'fire';
  label: Message;
  squares: Square[];
}

/** A boat of one square has no heading. */
function placingSquares(view: View, heading?: Heading): Square[] {
  return cellsOf(view.size).map((cell) => {
    const square = nameOf(view.size, cell);
    const move = formatMove({ ...pointOf(view.size, cell), heading });
    const playable = nextPlacement(view, view.fleet, cell, heading ?? 'across').ok;
    const label = playable ? square : msg('{square}, no room', { square });
    return { label, move, playable, next: false };
  });
}

export function placingGrids(view: View, { name, length }: Ship): Grid[] {
  const ship = SHIP_NAMES[name];
  if (length === 1) {
    return [
      { id: 'across', label: msg('Place the {ship}', { ship }), squares: placingSquares(view) },
    ];
  }
  const labels = {
    across: msg('Place the {ship} across', { ship }),
    down: msg('Place the {ship} down', { ship }),
  };
  return HEADINGS.map((id) => ({ id, label: labels[id], squares: placingSquares(view, id) }));
}

function firedLabel(square: string, { hit, sunk }: Shot): Message {
  if (sunk) return msg('{square}, sank the {ship}', { square, ship: SHIP_NAMES[sunk] });
  return hit ? msg('{square}, hit', { square }) : msg('{square}, miss', { square });
}

export function firingGrid({ size, shots }: View): Grid {
  const squares = cellsOf(size).map((cell) => {
    const square = nameOf(size, cell);
    const shot = shots.find((fired) => fired.cell === cell);
    const next = cell === 0;
    return shot
      ? { label: firedLabel(square, shot), move: null, playable: false, next }
      : { label: square, move: square, playable: true, next };
  });
  return { id: 'fire', label: msg('Fire at a square'), squares };
}
