// Which of a game's events are told.
import type { Scene } from '../../engine/definition.ts';
import { at } from '../../engine/result.ts';
import type { SeatNumber } from '../../engine/rules.ts';
import type { Deed, GameEvent, View } from './state.ts';
import { WEDGES } from './wedges.ts';

/** "You" would not say who at a shared screen, or at a table's. There everyone goes by name. */
export function isYou(view: View, { shared }: Scene, seat: SeatNumber): boolean {
  return !shared && view.humans === 1 && seat === view.seat;
}

/** The last move by a person, and the computers' replies to it. */
export function news({ events, humans }: View): GameEvent[] {
  const start = events.findLastIndex(({ seat }) => seat < humans);
  return events.slice(Math.max(0, start));
}

/** A spin for cash is told together with the move that follows it, once there is one. */
export function worthTelling(view: View, events: readonly GameEvent[]): GameEvent[] {
  const inPlay = view.wedge !== null && view.events.findLast(({ deed }) => deed.type === 'spin');
  return events.filter(
    (event) =>
      event.deed.type !== 'spin' ||
      at(WEDGES, event.deed.wedge).type !== 'cash' ||
      event === inPlay,
  );
}

export function isCallOf(letter: string, deed: Deed): boolean {
  return deed.type === 'letter' && deed.letter === letter;
}

/** The letter that a move uncovered, if any. */
export function uncovered(deed: Deed): string | null {
  return deed.type === 'letter' && deed.found > 0 ? deed.letter : null;
}
