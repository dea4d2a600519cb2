import type { Board } from '../../engine/definition.ts';
import { at } from '../../engine/result.ts';
import { count, figure } from '../../engine/text.ts';
import { gallows, type Stroke } from './gallows.ts';
import { BLANK } from './lexicon.ts';
import { CANNOT_LOSE } from './lives.ts';
import type { View } from './rules.ts';
import { isHit, missesIn, type Sorting, type Turn } from './state.ts';
import { status } from './status.ts';

interface Slot {
  letter: string;
  /** `fresh` was found by the latest guess, and `missed` is shown only because the game is lost. */
  state: 'blank' | 'found' | 'fresh' | 'missed';
}

interface Key {
  letter: string;
  state: 'open' | 'hit' | 'miss';
}

interface FamilyRow {
  letter: string;
  kept: { pattern: string; words: string };
  dropped: { pattern: string; size: string }[];
  /** The families that there is no room for, in words. */
  rest: string | null;
}

interface HangmanBoard extends Board {
  strokes: Stroke[];
  lives: { figure: string; label: string; last: boolean };
  missed: string[];
  slots: Slot[];
  /** The slots as a screen reader should say them. */
  spoken: string;
  keyRows: Key[][];
  /** Newest first during the game, to stay near the keys, and in order of play after it. */
  familyRows: FamilyRow[];
}

const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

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

function keyFor(letter: string, turns: Turn[]): Key {
  const turn = turns.find((played) => played.letter === letter);
  if (!turn) return { letter, state: 'open' };
  return { letter, state: isHit(turn) ? 'hit' : 'miss' };
}

function livesOf({ lives, turns }: View): HangmanBoard['lives'] {
  if (lives >= CANNOT_LOSE) return { figure: '∞', label: 'lives', last: false };
  const left = lives - missesIn(turns);
  return { figure: `${left}`, label: left === 1 ? 'life left' : 'lives left', last: left <= 1 };
}

function familyRow({ families, rest }: Sorting, turn: Turn): FamilyRow {
  const kept = at(
    families,
    families.findIndex(({ pattern }) => pattern === turn.pattern),
  );
  return {
    letter: turn.letter.toUpperCase(),
    kept: { pattern: kept.pattern, words: count(kept.size, 'word') },
    dropped: families
      .filter((family) => family !== kept)
      .map(({ pattern, size }) => ({ pattern, size: figure(size) })),
    rest: rest.families === 0 ? null : `${figure(rest.size)} in ${count(rest.families, 'other')}`,
  };
}

export function present(view: View): HangmanBoard {
  const { lives, turns, sortings, end } = view;
  const last = turns.at(-1);
  const slots = slotsOf(view);
  const familyRows = (sortings ?? []).map((sorting, turn) => familyRow(sorting, at(turns, turn)));
  return {
    status: status(view),
    strokes: gallows(lives, missesIn(turns), last !== undefined && !isHit(last)),
    lives: livesOf(view),
    missed: turns.filter((turn) => !isHit(turn)).map(({ letter }) => letter.toUpperCase()),
    slots,
    spoken: slots.map(({ letter }) => letter || 'blank').join(', '),
    keyRows: KEY_ROWS.map((row) => [...row].map((letter) => keyFor(letter, turns))),
    familyRows: end ? familyRows : familyRows.toReversed(),
  };
}

export function share({ turns, end }: View): string {
  const squares = turns.map((turn) => (isHit(turn) ? '🟩' : '⬛')).join('');
  return squares + (end?.how === 'solved' ? '🎉' : '💀');
}
