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
  cracked: boolean;
}

interface EmptyRow {
  number: number;
  /** Whether the next guess is being put together here. */
  open: boolean;
  /** One a place: the digit drafted there, or the empty string. */
  pegs: string[];
}

interface Key {
  digit: string;
  crossed: boolean;
  /** The notes once this digit has been crossed out, or brought back. */
  notesAfter: string;
}

/** What `board.ejs` draws. */
interface MastermindBoard extends Board {
  digits: number;
  keys: Key[];
  /** The digits that the player has crossed out, and whether they are doing so now. */
  notes: string;
  noting: boolean;
  /** The move field's text, where it is not to be what was typed. */
  typed: string | null;
  /** The secret once it is revealed, and until then a question mark for each digit. */
  code: string;
  revealed: boolean;
  rows: PlayedRow[];
  /** The rows still to play, as far as the board has room to show them. */
  emptyRows: EmptyRow[];
  scrolls: boolean;
  /** What the last guess sounds like. */
  sound: string;
  /** The guesses so far, with spaces between them, and whether the draft is one of them. */
  tried: string;
  repeated: boolean;
}

/** What `example.ejs` draws. */
interface WorkedExample {
  secret: Code;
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

function status({ digits, attempts, rows, end }: View, outOfTime: boolean): Message {
  if (end) {
    const code = spaced(end.secret);
    if (outOfTime) return msg('You ran out of time. The code was {code}.', { code });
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

export function playedRows(rows: readonly Row[]): PlayedRow[] {
  return rows.map((row, index) => ({
    number: index + 1,
    guess: row.guess,
    pins: pinsFor(row, row.guess.length),
    clue: describeClue(row),
    cracked: row.locations === row.guess.length,
  }));
}

/** A study has one, which holds any guess that was played there. */
function emptyRows({ digits, attempts, rows, end }: View, { draft, study }: Scene): EmptyRow[] {
  const fewest = study ? 0 : ROWS_ON_SHOW;
  const lastOnShow = Math.min(attempts, Math.max(fewest, rows.length + (end ? 0 : 1)));
  const next = study?.played ? [...study.played] : draft?.characters;
  return Array.from({ length: lastOnShow - rows.length }, (_, index) => {
    const open = next !== undefined && index === 0;
    const drafted = open ? next : [];
    const pegs = Array.from({ length: digits }, (_, place) => drafted[place] ?? '');
    return { number: rows.length + index + 1, open, pegs };
  });
}

function keysFor(notes: string): Key[] {
  return DIGITS.map((digit) => {
    const crossed = notes.includes(digit);
    return { digit, crossed, notesAfter: crossed ? notes.replace(digit, '') : notes + digit };
  });
}

export function present(view: View, scene: Scene): MastermindBoard {
  const { draft, timedOut } = scene;
  const { digits, rows, end } = view;
  const notes = DIGITS.filter((digit) => draft?.notes?.includes(digit)).join('');
  // With JavaScript off, a peg that was tapped into a full row must not wait in the field, unseen.
  const typed = draft?.query.add ? draft.characters.slice(0, digits).join('') : null;
  const empty = emptyRows(view, scene);
  return {
    status: status(view, timedOut.includes(0)),
    digits,
    keys: keysFor(notes),
    notes,
    noting: draft?.query.notes !== undefined,
    typed,
    code: end?.secret ?? '?'.repeat(digits),
    revealed: end !== null,
    rows: playedRows(rows),
    emptyRows: empty,
    scrolls: rows.length + empty.length > ROWS_ON_SHOW,
    sound: rows.at(-1)?.numbers === 0 ? 'splash' : 'drop',
    tried: rows.map(({ guess }) => guess).join(' '),
    repeated: rows.some(({ guess }) => guess === (typed ?? draft?.characters.join(''))),
  };
}

/** The text of `example.ejs` and `rules.ejs` explains this very code, and these guesses. */
export function presentRules(): WorkedExample {
  const secret = '0135';
  const rows = ['0246', '0156'].map((guess) => ({ guess, ...clueFor(secret, guess) }));
  return { secret, rows: playedRows(rows) };
}

const SQUARES: Record<Pin, string> = { placed: '🟩', present: '🟨', absent: '⬜' };

export function share({ rows, digits }: View): string[] {
  const line = (clue: Clue): string[] => pinsFor(clue, digits).map((pin) => SQUARES[pin]);
  return rows.map((row) => line(row).join(''));
}
