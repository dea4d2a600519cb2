import type { SeatNumber } from '../../engine/rules.ts';
import { byMerit, scoreOf } from './scoring.ts';
import type { Play, Round, State } from './state.ts';

/** What everyone at the table knows. A state and a view both hold it. */
type Standings = Pick<State, 'config' | 'closed' | 'resigned'>;

export interface WordPlay {
  seat: SeatNumber;
  word: string;
}

export function seatsOf({ config }: Standings): SeatNumber[] {
  return Array.from({ length: config.people }, (_, seat) => seat);
}

export function stillIn(standings: Standings): SeatNumber[] {
  return seatsOf(standings).filter((seat) => !standings.resigned.includes(seat));
}

export function playOf({ plays }: Round, seat: SeatNumber): Play | null {
  return plays.find((play) => play.seat === seat) ?? null;
}

export function totalOf({ closed }: Standings, seat: SeatNumber): number {
  return closed.reduce((sum, round) => sum + scoreOf(playOf(round, seat)?.word ?? null), 0);
}

/** Those still in who have the highest total. */
export function leaders(standings: Standings): SeatNumber[] {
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
