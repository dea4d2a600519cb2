import { msg, type Message } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { moveOver, moveToTurn } from './arrange.ts';
import { formatMove } from './notation.ts';
import { cellsOf, nameOf, pointOf, type Cell } from './sea.ts';
import { SHIP_NAMES } from './ships.ts';
import type { Shot, View } from './types.ts';

/** A button on a sea. One without a move is there to be read, and to be crossed by arrow keys. */
interface Square {
  label: string | Message;
  move: string | null;
  /** The id of the ship that a drag from here moves. */
  ship: string | null;
}

/** The squares of a sea as buttons. */
export interface Grid {
  id: 'place' | 'fire';
  label: Message;
  squares: Square[];
}

function placingSquare(view: View, held: number, cell: Cell): Square {
  const square = nameOf(view.size, cell);
  const index = view.fleet.findIndex((placement) => placement.includes(cell));
  if (index < 0) {
    const move = moveOver(view, held, cell);
    if (move) return { label: square, move, ship: null };
    // The move is sent all the same, so that the rules can say why it does not fit.
    const hopeless = formatMove({ ship: at(view.ships, held).name, to: pointOf(view.size, cell) });
    return { label: msg('{square}, no room', { square }), move: hopeless, ship: null };
  }
  const { name } = at(view.ships, index);
  const ship = SHIP_NAMES[name];
  const turn = index === held ? moveToTurn(view, held, cell) : null;
  return turn
    ? { label: msg('{square}, turn the {ship}', { square, ship }), move: turn, ship: name }
    : { label: msg('{square}, pick up the {ship}', { square, ship }), move: name, ship: name };
}

export function placingGrid(view: View, held: number): Grid {
  return {
    id: 'place',
    label: msg('Place the {ship}', { ship: SHIP_NAMES[at(view.ships, held).name] }),
    squares: cellsOf(view.size).map((cell) => placingSquare(view, held, cell)),
  };
}

function firedLabel(square: string, { hit, sunk }: Shot): Message {
  if (sunk) return msg('{square}, sank the {ship}', { square, ship: SHIP_NAMES[sunk] });
  return hit ? msg('{square}, hit', { square }) : msg('{square}, miss', { square });
}

export function firingGrid({ size, shots }: View): Grid {
  const squares = cellsOf(size).map((cell) => {
    const square = nameOf(size, cell);
    const shot = shots.find((fired) => fired.cell === cell);
    return shot
      ? { label: firedLabel(square, shot), move: null, ship: null }
      : { label: square, move: square, ship: null };
  });
  return { id: 'fire', label: msg('Fire at a square'), squares };
}
