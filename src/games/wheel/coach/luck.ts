import { sum } from '../../../engine/arithmetic.ts';
import type { Turn } from '../../../engine/coach.ts';
import { count, figure } from '../../../engine/text.ts';
import type { Wheel } from '../state.ts';
import { cashAt, dollars, WEDGES } from '../wedges.ts';
import { SAFE_SPIN } from './plan.ts';

/** A letter that the player called: its chance beforehand, and what came of it. */
export interface Gamble {
  chance: number;
  hit: boolean;
}

/** Luck is called good or bad once it has saved or cost this many turns. */
const NOTICEABLE = 0.75;

function average(amounts: readonly number[]): string {
  return dollars(Math.round(sum(amounts) / amounts.length));
}

const AMOUNTS = WEDGES.flatMap((wedge) => (wedge.type === 'cash' ? wedge.amount : []));

export function tellLuck(turns: readonly Turn<Wheel>[], gambles: readonly Gamble[]): string {
  const spins = turns.filter(({ move }) => move.type === 'spin');
  if (spins.length === 0) return 'You never spun, so luck played no part.';
  const cash = spins.flatMap(({ after }) =>
    after.wedge === null ? [] : cashAt(after.wedge).amount,
  );
  const hits = gambles.filter(({ hit }) => hit).length;
  const [dueCash, dueHits] = [spins.length * SAFE_SPIN, sum(gambles.map(({ chance }) => chance))];

  const saved = cash.length - dueCash + hits - dueHits;
  const leaning = saved > 0 ? 'with you' : 'against you';
  const verdict = Math.abs(saved) < NOTICEABLE ? 'even-handed' : leaning;
  const paid = cash.length > 0 ? `, averaging ${average(cash)} (${average(AMOUNTS)} is usual)` : '';
  const wheel = `${count(spins.length, 'spin')} gave ${count(cash.length, 'cash wedge')} (${figure(dueCash)} expected)${paid}`;
  const letters = `, and ${count(gambles.length, 'letter')} gave ${count(hits, 'hit')} (about ${figure(dueHits)} expected)`;
  return `Fortune was ${verdict}: ${wheel}${gambles.length > 0 ? letters : ''}.`;
}
