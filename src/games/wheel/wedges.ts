import { msg, type Message } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';

export interface Prize {
  name: Message;
  icon: string;
}

export interface CashWedge {
  type: 'cash';
  amount: number;
  prize?: Prize;
}

export type Wedge = CashWedge | { type: 'bankrupt' } | { type: 'lose a turn' };

const cash = (amount: number): CashWedge => ({ type: 'cash', amount });

/** Clockwise from the top. States and logs name a wedge by its place here. */
export const WEDGES: readonly Wedge[] = [
  cash(2000),
  { type: 'bankrupt' },
  cash(300),
  cash(650),
  cash(200),
  { ...cash(500), prize: { name: msg('a seaside holiday'), icon: '🏖️' } },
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
  { ...cash(400), prize: { name: msg('a new car'), icon: '🚗' } },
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
