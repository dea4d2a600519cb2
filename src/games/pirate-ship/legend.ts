import { msg, type Message, type Name } from '../../engine/message.ts';
import { shipShape, type ShipShape } from './shapes.ts';
import type { View } from './types.ts';

export interface Toss {
  /** What is stamped on the coin. */
  face: Message;
  words: Message;
}

/** The model of `legend.ejs`. */
export interface Legend {
  ship: ShipShape;
  toss: Toss | null;
}

export function tossOf({ toss }: View, enemy: Name): Toss | null {
  if (!toss) return null;
  return toss === 'won'
    ? { face: msg('1st'), words: msg('You won the toss') }
    : { face: msg('2nd'), words: msg('{enemy} won the toss', { enemy }) };
}

export function legendOf(toss: Toss | null): Legend {
  return { ship: shipShape(2), toss };
}
