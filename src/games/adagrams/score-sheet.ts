import type { Pack } from '../../engine/pack.ts';
import type { SeatNumber } from '../../engine/rules.ts';
import { byMerit, scoreOf } from './scoring.ts';
import type { Play, Round, State } from './state.ts';

/** What everyone at the table knows. A state and a view both hold it. */
type ScoreSheet = Pick<State, 'config' | 'closed' | 'resigned'>;

export interface WordPlay {
  seat: SeatNumber;
  word: string;
}

export function seatsOf({ config }: ScoreSheet): SeatNumber[] {
  return Array.from({ length: config.people }, (_, seat) => seat);
}

export function stillIn(sheet: ScoreSheet): SeatNumber[] {
  return seatsOf(sheet).filter((seat) => !sheet.resigned.includes(seat));
}

export function playOf({ plays }: Round, seat: SeatNumber): Play | null {
  return plays.find((play) => play.seat === seat) ?? null;
}

export function totalOf({ closed }: ScoreSheet, seat: SeatNumber, pack: Pack): number {
  return closed.reduce((sum, round) => sum + scoreOf(playOf(round, seat)?.word ?? null, pack), 0);
}

/** Those still in who have the highest total. */
export function leaders(sheet: ScoreSheet, pack: Pack): SeatNumber[] {
  const seats = stillIn(sheet);
  const highest = Math.max(...seats.map((seat) => totalOf(sheet, seat, pack)));
  return seats.filter((seat) => totalOf(sheet, seat, pack) === highest);
}

/** The best word played in these rounds, unless every play was a skip. */
export function winningPlay(rounds: readonly Round[], pack: Pack): WordPlay | null {
  const words = rounds
    .flatMap(({ plays }) => plays)
    .filter((play): play is WordPlay => play.word !== null);
  return words.sort((a, b) => byMerit(a.word, b.word, pack))[0] ?? null;
}
