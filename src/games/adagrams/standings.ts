import type { Seat } from '../../engine/rules.ts';
import { byMerit, scoreOf } from './scoring.ts';
import type { Play, Round, State } from './state.ts';

/** What everyone at the table knows. A state and a view both hold it. */
type Standings = Pick<State, 'config' | 'closed' | 'resigned'>;

export interface WordPlay {
  seat: Seat;
  word: string;
}

export function seatsOf({ config }: Standings): Seat[] {
  return Array.from({ length: config.people }, (_, seat) => seat);
}

export function stillIn(standings: Standings): Seat[] {
  return seatsOf(standings).filter((seat) => !standings.resigned.includes(seat));
}

export function playOf({ plays }: Round, seat: Seat): Play | null {
  return plays.find((play) => play.seat === seat) ?? null;
}

export function totalOf({ closed }: Standings, seat: Seat): number {
  return closed.reduce((sum, round) => sum + scoreOf(playOf(round, seat)?.word ?? null), 0);
}

/** Those still in who have the highest total. */
export function leaders(standings: Standings): Seat[] {
  const seats = stillIn(standings);
  const highest = Math.max(...seats.map((seat) => totalOf(standings, seat)));
  return seats.filter((seat) => totalOf(standings, seat) === highest);
}

/** The best word played in these rounds, unless every play was a skip. */
export function winningPlay(rounds: readonly Round[]): WordPlay | null {
  const words = rounds
    .flatMap(({ plays }) => plays)
    .filter((play): play is WordPlay => play.word !== null);
  return words.sort((a, b) => byMerit(a.word, b.word))[0] ?? null;
}
