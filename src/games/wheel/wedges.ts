import { msg, type Message } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';

export interface Prize {
  name: Message;
  /** An emoji, for shared text. */
  icon: string;
  /** A path 16 units square, for the board, where there may be no emoji font. */
  drawing: string;
}

export interface CashWedge {
  type: 'cash';
  amount: number;
  prize?: Prize;
}

export type Wedge = CashWedge | { type: 'bankrupt' } | { type: 'lose a turn' };

const HOLIDAY: Prize = {
  name: msg('a seaside holiday'),
  icon: '🏖️',
  drawing: 'M1 8a7 7 0 0 1 14 0H9v5l6 2H1l6-2V8z',
};
const CAR: Prize = {
  name: msg('a new car'),
  icon: '🚗',
  drawing: 'M0 12V8l2-1 2-4h7l2 4 3 1v4h-2a2 2 0 0 1-4 0H6a2 2 0 0 1-4 0zm4-5h7l-1-2.5H5z',
};

const cash = (amount: number): CashWedge => ({ type: 'cash', amount });

/** Clockwise from the top. States and logs name a wedge by its place here. */
export const WEDGES: readonly Wedge[] = [
  cash(2000),
  { type: 'bankrupt' },
  cash(300),
  cash(650),
  cash(200),
  { ...cash(500), prize: HOLIDAY },
  cash(350),
  cash(800),
  cash(250),
  { type: 'lose a turn' },
  cash(600),
  cash(400),
  cash(1000),
  cash(150),
  cash(550),
  { type: 'bankrupt' },
  cash(900),
  cash(300),
  cash(450),
  { ...cash(400), prize: CAR },
  cash(700),
  cash(250),
  cash(500),
  cash(750),
];

/** The wedge that a letter is called on, which is always a cash one. */
export function cashAt(place: number): CashWedge {
  const wedge = at(WEDGES, place);
  if (wedge.type !== 'cash') throw new Error(`Wedge ${place} pays nothing`);
  return wedge;
}
