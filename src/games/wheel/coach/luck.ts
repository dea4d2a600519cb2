import { mean, sum, tenths } from '../../../engine/arithmetic.ts';
import type { Turn } from '../../../engine/coach.ts';
import { msg, sentences, type Message } from '../../../engine/message.ts';
import type { Wheel } from '../state.ts';
import { cashAt, WEDGES } from '../wedges.ts';
import { SAFE_SPIN } from './plan.ts';
import { oddsOf, type Reading } from './reading.ts';

/** A move on cash, with what the coach made of the board before it. */
interface Decision {
  turn: Turn<Wheel>;
  reading: Reading;
}

type Fortune = 'good' | 'bad' | 'even';

/** Luck is called good or bad once it has saved or cost this many turns. */
const NOTICEABLE = 0.75;

const AMOUNTS = WEDGES.flatMap((wedge) => (wedge.type === 'cash' ? wedge.amount : []));

function fortuneOf(turnsSaved: number): Fortune {
  if (Math.abs(turnsSaved) < NOTICEABLE) return 'even';
  return turnsSaved > 0 ? 'good' : 'bad';
}

function tellSpins(fortune: Fortune, spins: number, amounts: readonly number[]): Message {
  const [cash, due] = [amounts.length, tenths(spins * SAFE_SPIN)];
  if (cash === 0) {
    return msg(
      'Fortune was {fortune, select, good {with you} bad {against you} other {even-handed}}: {spins, plural, one {# spin} other {# spins}} gave 0 cash wedges ({due, number} expected).',
      { fortune, spins, due },
    );
  }
  const [average, usual] = [Math.round(mean(amounts)), Math.round(mean(AMOUNTS))];
  return msg(
    'Fortune was {fortune, select, good {with you} bad {against you} other {even-handed}}: {spins, plural, one {# spin} other {# spins}} gave {cash, plural, one {# cash wedge} other {# cash wedges}} ({due, number} expected), averaging ${average, number} (${usual, number} is usual).',
    { fortune, spins, cash, due, average, usual },
  );
}

export function tellLuck(turns: readonly Turn<Wheel>[], decisions: readonly Decision[]): Message {
  const spins = turns.filter(({ move }) => move.type === 'spin');
  if (spins.length === 0) return msg('You never spun, so luck played no part.');
  const amounts = spins.flatMap(({ after }) =>
    after.wedge === null ? [] : cashAt(after.wedge).amount,
  );
  const called = decisions.flatMap(({ turn: { move, after }, reading }) =>
    move.type === 'letter'
      ? { chance: oddsOf(reading, move.letter).chance, hit: after.pattern.includes(move.letter) }
      : [],
  );
  const hits = called.filter(({ hit }) => hit).length;
  const dueHits = sum(called.map(({ chance }) => chance));
  const fortune = fortuneOf(amounts.length - spins.length * SAFE_SPIN + hits - dueHits);
  const letters = msg(
    '{letters, plural, one {# letter} other {# letters}} gave {hits, plural, one {# hit} other {# hits}} (about {due, number} expected).',
    { letters: called.length, hits, due: tenths(dueHits) },
  );
  return sentences(tellSpins(fortune, spins.length, amounts), called.length > 0 ? letters : null);
}
