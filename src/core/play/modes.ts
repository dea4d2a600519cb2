import { msg, type Message } from '../../engine/message.ts';

/** What a game in one mode counts for. */
interface ModeRules {
  /** The tag on its games, if they need one. */
  label: Message | null;
  /** Whether the coach may help during it. */
  hints: boolean;
  /** Whether it can set a personal best. */
  bests: boolean;
  /** Whether it counts in win rates, averages and streaks. */
  totals: boolean;
  /** Whether it goes on the leaderboards. */
  ranks: boolean;
  /** Whether others play the same deal apart, so that each gets one try at it. */
  oneTry: boolean;
  /** Whether other people are in the same game, and are told of each move. */
  live: boolean;
  /** Whether a feature follows it move by move, through `gameMoved`. */
  watched: boolean;
  /** Whether a feature keeps a clock on it, and may bar a move through `barToMove`. */
  clocked: boolean;
  /** Whether its games are the rounds of a room's match. */
  inRoom: boolean;
  /** Whether its deal can be sent to a friend, who might otherwise have had it still to play. */
  sendable: boolean;
}

// prettier-ignore
export const MODES = {
  free:      { hints: true,  bests: true,  totals: true,  ranks: false, oneTry: false, live: false, watched: false, clocked: false, inRoom: false, sendable: true,  label: null },
  daily:     { hints: false, bests: true,  totals: true,  ranks: true,  oneTry: true,  live: false, watched: false, clocked: false, inRoom: false, sendable: true,  label: msg('daily') },
  archive:   { hints: false, bests: false, totals: true,  ranks: false, oneTry: true,  live: false, watched: false, clocked: false, inRoom: false, sendable: true,  label: msg('archive') },
  challenge: { hints: true,  bests: false, totals: true,  ranks: false, oneTry: true,  live: false, watched: false, clocked: false, inRoom: false, sendable: true,  label: msg('challenge') },
  table:     { hints: false, bests: false, totals: true,  ranks: false, oneTry: false, live: true,  watched: false, clocked: false, inRoom: false, sendable: true,  label: msg('table') },
  list:      { hints: true,  bests: false, totals: false, ranks: false, oneTry: false, live: false, watched: true,  clocked: false, inRoom: false, sendable: false, label: msg('list') },
  assigned:  { hints: true,  bests: false, totals: false, ranks: false, oneTry: true,  live: false, watched: true,  clocked: false, inRoom: false, sendable: false, label: msg('assigned') },
  // An assignment with its hints turned off.
  quiz:      { hints: false, bests: false, totals: false, ranks: false, oneTry: true,  live: false, watched: true,  clocked: false, inRoom: false, sendable: false, label: msg('assigned') },
  race:      { hints: false, bests: false, totals: false, ranks: false, oneTry: true,  live: false, watched: true,  clocked: true,  inRoom: true,  sendable: false, label: msg('room') },
  show:      { hints: false, bests: false, totals: false, ranks: false, oneTry: false, live: true,  watched: false, clocked: true,  inRoom: true,  sendable: false, label: msg('room') },
} satisfies Record<string, ModeRules>;

export type Mode = keyof typeof MODES;

/** For a mode that came from the database. */
export function rulesOf(mode: string): ModeRules {
  return MODES[mode as Mode];
}

export function canSetBest(
  seat: { mode: string } & Record<'assisted' | 'secondTry' | 'custom', boolean>,
): boolean {
  return !seat.assisted && !seat.secondTry && !seat.custom && rulesOf(seat.mode).bests;
}

export function modesWhere(rule: Exclude<keyof ModeRules, 'label'>, value = true): string[] {
  return Object.keys(MODES).filter((mode) => rulesOf(mode)[rule] === value);
}
