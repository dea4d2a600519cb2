import type { Turn } from './coach.ts';
import { isPlayed, type LoggedMove, type Referee } from './referee.ts';
import { at, unwrap } from './result.ts';
import type { SeatNumber } from './rules.ts';

/** A seat's turns in a finished game. `index` is each one's place in the log. */
export function turnsOf(
  referee: Referee,
  first: unknown,
  log: readonly LoggedMove[],
  seat: SeatNumber,
): (Turn & { index: number })[] {
  const states = referee.replay(first, log);
  return log.flatMap((logged, index) => {
    if (logged.seat !== seat || !isPlayed(logged.move)) return [];
    const before = referee.view(at(states, index), seat);
    const after = referee.view(at(states, index + 1), seat);
    return [{ index, before, move: unwrap(referee.parse(logged.move)), after }];
  });
}
