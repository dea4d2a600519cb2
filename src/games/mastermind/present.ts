import type { Board } from '../../engine/definition.ts';
import { count } from '../../engine/text.ts';
import { describeClue, DIGITS, type Clue } from './clue.ts';
import type { View } from './rules.ts';

export type Pin = 'placed' | 'present' | 'absent';

interface MastermindBoard extends Board {
  digits: number;
  keys: readonly string[];
  secret: string[] | null;
  rows: { number: number; pegs: string[]; pins: Pin[]; clue: string }[];
  /** The numbers of the rows still to play, as far as the board has room to show them. */
  emptyRows: number[];
}

const ROWS_ON_SHOW = 10;

/** Sorted, so that a pin never says which digit earned it. */
export function pinsFor({ numbers, locations }: Clue, digits: number): Pin[] {
  return Array.from({ length: digits }, (_, index) => {
    if (index < locations) return 'placed';
    return index < numbers ? 'present' : 'absent';
  });
}

function status({ digits, attempts, rows, end }: View): string {
  const spaced = (code: string): string => [...code].join(' ');
  if (end?.how === 'cracked') {
    return `You cracked ${spaced(end.secret)} in ${count(rows.length, 'guess', 'guesses')}.`;
  }
  if (end) {
    const why = end.how === 'resigned' ? 'You resigned.' : 'No guesses left.';
    return `${why} The code was ${spaced(end.secret)}.`;
  }
  const last = rows.at(-1);
  const left = count(attempts - rows.length, 'guess', 'guesses');
  return last
    ? `${spaced(last.guess)}: ${describeClue(last)}. ${left} left.`
    : `Find the ${digits}-digit code. You have ${left}.`;
}

export function present(view: View): MastermindBoard {
  const { digits, attempts, rows, end } = view;
  const lastOnShow = end
    ? rows.length
    : Math.min(attempts, Math.max(ROWS_ON_SHOW, rows.length + 1));
  return {
    status: status(view),
    digits,
    keys: DIGITS,
    secret: end && [...end.secret],
    rows: rows.map((row, index) => ({
      number: index + 1,
      pegs: [...row.guess],
      pins: pinsFor(row, digits),
      clue: describeClue(row),
    })),
    emptyRows: Array.from({ length: lastOnShow - rows.length }, (_, i) => rows.length + i + 1),
  };
}

const SQUARES: Record<Pin, string> = { placed: '🟩', present: '🟨', absent: '⬜' };

export function share({ rows, digits }: View): string {
  const line = (clue: Clue): string[] => pinsFor(clue, digits).map((pin) => SQUARES[pin]);
  return rows.map((row) => line(row).join('')).join('\n');
}
