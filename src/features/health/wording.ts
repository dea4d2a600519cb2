import { msg, type Message } from '../../engine/message.ts';

export interface Warning {
  title: Message;
  /** What follows from it, and what to set. */
  advice: Message;
}

export function sizeLabel(bytes: number): Message {
  const inUnits = (unit: number): number => Number((bytes / unit).toPrecision(3));
  if (inUnits(1e3) < 1000) return msg('{size, number} kB', { size: inUnits(1e3) });
  if (inUnits(1e6) < 1000) return msg('{size, number} MB', { size: inUnits(1e6) });
  return msg('{size, number} GB', { size: inUnits(1e9) });
}
