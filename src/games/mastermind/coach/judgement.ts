import type { Grade } from '../../../engine/coach.ts';
import { clueFor, type Clue, type Code } from '../clue.ts';
import type { Row } from '../rules.ts';
import type { Adviser, Split } from './adviser.ts';
import type { NumberedRow } from './knowledge.ts';
import { clueIndex } from './space.ts';

/** An earlier row that shows a guess not to be the code. */
export interface Contradiction {
  row: NumberedRow;
  /** What that row would have earned if it were. */
  instead: Clue;
}

/** One guess, weighed on what was known before it. */
export interface Judgement {
  adviser: Adviser;
  played: Split;
  loss: number;
  grade: Grade;
  /** The number of the first row that held this same guess. */
  repeats: number | null;
  contradictions: Contradiction[];
}

/** The greatest loss that each grade allows. */
const GRADES: [number, Grade][] = [
  [0.01, 'best'],
  [0.1, 'good'],
  [0.25, 'inaccuracy'],
  [0.5, 'mistake'],
];
/** Keeps a loss that is exactly on a limit from being rounded over it. */
const ROUNDING = 1e-9;

export function judge(adviser: Adviser, earlier: readonly Row[], guess: Code): Judgement {
  const played = adviser.split(guess);
  const loss = adviser.loss(played);
  const firstOf = (code: Code): number => earlier.findIndex((row) => row.guess === code);
  return {
    adviser,
    played,
    loss,
    grade: GRADES.find(([limit]) => loss <= limit + ROUNDING)?.[1] ?? 'blunder',
    repeats: firstOf(guess) + 1 || null,
    contradictions: earlier
      .map((row, index) => ({ ...row, number: index + 1 }))
      .filter((row, index) => firstOf(row.guess) === index)
      .map((row) => ({ row, instead: clueFor(guess, row.guess) }))
      .filter(({ row, instead }) => clueIndex(row) !== clueIndex(instead)),
  };
}
