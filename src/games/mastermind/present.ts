import type { Board, Scene } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { clueFor, describeClue, DIGITS, spaced, type Clue, type Code } from './clue.ts';
import type { Row, View } from './rules.ts';

export type Pin = 'placed' | 'present' | 'absent';

/** What `row.ejs` draws. */
interface PlayedRow {
  number: number;
  guess: Code;
  pins: Pin[];
  clue: Message;
}

interface EmptyRow {
  number: number;
  /** Whether the next guess is being put together here. */
  open: boolean;
  /** One a place: the digit drafted there, or the empty string. */
  pegs: string[];
}

/** What `board.ejs` draws. */
interface MastermindBoard extends Board {
  digits: number;
  keys: readonly string[];
  /** The secret once it is revealed, and until then a question mark for each digit. */
  code: string;
  revealed: boolean;
  rows: PlayedRow[];
  /** The rows still to play, as far as the board has room to show them. */
  emptyRows: EmptyRow[];
  /** The guesses so far, with spaces between them, and whether the draft is one of them. */
  tried: string;
  repeated: boolean;
}

/** What `rules.ejs` draws. */
interface WorkedExample {
  digits: number;
  /** With spaces between its digits. */
  secret: string;
  rows: PlayedRow[];
}

const ROWS_ON_SHOW = 10;

/** Sorted, so that a pin never says which digit earned it. */
export function pinsFor({ numbers, locations }: Clue, digits: number): Pin[] {
  return Array.from({ length: digits }, (_, index) => {
    if (index < locations) return 'placed';
    return index < numbers ? 'present' : 'absent';
  });
}

function status({ digits, attempts, rows, end }: View): Message {
  if (end) {
    const code = spaced(end.secret);
    if (end.how === 'resigned') return msg('You resigned. The code was {code}.', { code });
    if (end.how === 'ran out') return msg('No guesses left. The code was {code}.', { code });
    return msg('You cracked {code} in {guesses, plural, one {# guess} other {# guesses}}.', {
      code,
      guesses: rows.length,
    });
  }
  const last = rows.at(-1);
  const left = attempts - rows.length;
  if (!last) {
    return msg(
      'Find the {digits, number}-digit code. You have {left, plural, one {# guess} other {# guesses}}.',
      { digits, left },
    );
  }
  return msg('{guess}: {clue}. {left, plural, one {# guess} other {# guesses}} left.', {
    guess: spaced(last.guess),
    clue: describeClue(last),
    left,
  });
}

function playedRows(rows: readonly Row[]): PlayedRow[] {
  return rows.map((row, index) => ({
    number: index + 1,
    guess: row.guess,
    pins: pinsFor(row, row.guess.length),
    clue: describeClue(row),
  }));
}

function emptyRows({ digits, attempts, rows, end }: View, draft: Scene['draft']): EmptyRow[] {
  if (end) return [];
  const lastOnShow = Math.min(attempts, Math.max(ROWS_ON_SHOW, rows.length + 1));
  return Array.from({ length: lastOnShow - rows.length }, (_, index) => {
    const open = draft !== null && index === 0;
    const drafted = open ? draft.characters : [];
    const pegs = Array.from({ length: digits }, (_, place) => drafted[place] ?? '');
    return { number: rows.length + index + 1, open, pegs };
  });
}

export function present(view: View, { draft }: Scene): MastermindBoard {
  const { digits, rows, end } = view;
  return {
    status: status(view),
    digits,
    keys: DIGITS,
    code: end?.secret ?? '?'.repeat(digits),
    revealed: end !== null,
    rows: playedRows(rows),
    emptyRows: emptyRows(view, draft),
    tried: rows.map(({ guess }) => guess).join(' '),
    repeated: rows.some(({ guess }) => guess === draft?.characters.join('')),
  };
}

/** The text of `rules.ejs` explains these very guesses. */
export function presentRules(): WorkedExample {
  const secret = '0135';
  const rows = ['2246', '2211', '0156'].map((guess) => ({ guess, ...clueFor(secret, guess) }));
  return { digits: secret.length, secret: spaced(secret), rows: playedRows(rows) };
}

const SQUARES: Record<Pin, string> = { placed: '🟩', present: '🟨', absent: '⬜' };

export function share({ rows, digits }: View): string[] {
  const line = (clue: Clue): string[] => pinsFor(clue, digits).map((pin) => SQUARES[pin]);
  return rows.map((row) => line(row).join(''));
}
