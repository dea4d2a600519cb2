import type { Board, Scene } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { gallows, type Stroke } from './gallows.ts';
import { BLANK } from './lexicon.ts';
import { livesThatCannotLose } from './lives.ts';
import type { View } from './rules.ts';
import { spellingOf, type Spelling } from './spelling.ts';
import { isHit, type Guess, type Sorting } from './state.ts';
import { livesLeft, status } from './status.ts';

interface Slot {
  letter: string;
  /** `fresh` was found by the latest guess, and `missed` is shown only because the game is lost. */
  state: 'blank' | 'found' | 'fresh' | 'missed';
}

interface Key {
  letter: string;
  state: 'open' | 'hit' | 'miss';
  /** What a screen reader says for a key that has been played. */
  label: Message | null;
}

interface FamilyCell {
  pattern: string;
  /** How many words it has or, in the rules' example, the words themselves. */
  words: Message | string;
}

/** A row of `families.ejs`. */
export interface FamilyRow {
  letter: string;
  kept: FamilyCell;
  dropped: FamilyCell[];
  /** The families that there is no room for. */
  rest: Message | null;
}

interface HangmanBoard extends Board {
  strokes: Stroke[];
  /** `left` is null for a player who cannot lose. */
  lives: { left: number | null; last: boolean };
  /** The letters that missed, with spaces between. */
  missed: string;
  slots: Slot[];
  spelling: Spelling;
  keyRows: Key[][];
  /** Newest first during the game, to stay near the keys, and in order of play after it. */
  familyRows: FamilyRow[];
}

function slotsOf({ pattern, turns, end }: View): Slot[] {
  return [...pattern].map((char, place) => {
    if (char !== BLANK) {
      return {
        letter: char.toUpperCase(),
        state: char === turns.at(-1)?.letter ? 'fresh' : 'found',
      };
    }
    return end
      ? { letter: at(end.word, place).toUpperCase(), state: 'missed' }
      : { letter: '', state: 'blank' };
  });
}

function keyFor(letter: string, turns: Guess[]): Key {
  const guess = turns.find((played) => played.letter === letter);
  if (!guess) return { letter, state: 'open', label: null };
  return isHit(guess)
    ? { letter, state: 'hit', label: msg('{letter}, hit', { letter }) }
    : { letter, state: 'miss', label: msg('{letter}, miss', { letter }) };
}

function describeRest({ size, families }: Sorting['rest']): Message | null {
  if (families === 0) return null;
  return msg('and {size, number} in {families, plural, one {# other} other {# others}}', {
    size,
    families,
  });
}

function familyRow({ families, rest }: Sorting, guess: Guess): FamilyRow {
  const kept = at(
    families,
    families.findIndex(({ pattern }) => pattern === guess.pattern),
  );
  return {
    letter: guess.letter.toUpperCase(),
    kept: {
      pattern: kept.pattern,
      words: msg('{size, plural, one {# word} other {# words}}', { size: kept.size }),
    },
    dropped: families
      .filter((family) => family !== kept)
      .map(({ pattern, size }) => ({ pattern, words: msg('{size, number}', { size }) })),
    rest: describeRest(rest),
  };
}

export function present(view: View, { pack: { alphabet } }: Scene): HangmanBoard {
  const { pattern, turns, sortings, end } = view;
  const last = turns.at(-1);
  const left = livesLeft(view, alphabet);
  const livesDrawn = Math.min(view.lives, livesThatCannotLose(alphabet));
  const misses = turns.filter((guess) => !isHit(guess));
  const familyRows = (sortings ?? []).map((sorting, turn) => familyRow(sorting, at(turns, turn)));
  return {
    status: status(view, alphabet),
    strokes: gallows(livesDrawn, misses.length, last !== undefined && !isHit(last)),
    lives: { left, last: left !== null && left <= 1 },
    missed: misses.map(({ letter }) => letter.toUpperCase()).join(' '),
    slots: slotsOf(view),
    spelling: spellingOf(end?.word ?? pattern),
    keyRows: alphabet.keyRows.map((row) => row.map((key) => keyFor(key.toLowerCase(), turns))),
    familyRows: end ? familyRows : familyRows.toReversed(),
  };
}

export function share({ turns, end }: View): string[] {
  const squares = turns.map((guess) => (isHit(guess) ? '🟩' : '⬛')).join('');
  return [squares + (end?.how === 'solved' ? '🎉' : '💀')];
}
