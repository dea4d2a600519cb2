import type { Board } from '../../engine/game.ts';
import { at } from '../../engine/result.ts';
import { count, figure } from '../../engine/text.ts';
import { gallows, type Stroke } from './gallows.ts';
import { BLANK } from './lexicon.ts';
import type { View } from './rules.ts';
import { isHit, missesIn, type Sorting, type Turn } from './state.ts';
import { livesLeft, status } from './status.ts';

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
  families: { pattern: string; size: string; kept: boolean }[];
  /** The families that there is no room for, in words. */
  rest: string | null;
}

interface HangmanBoard extends Board {
  strokes: Stroke[];
  lives: string;
  slots: Slot[];
  /** The slots as a screen reader should say them. */
  spoken: string;
  keyRows: Key[][];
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

function familyRow({ families, rest }: Sorting, turn: Turn): FamilyRow {
  return {
    letter: turn.letter.toUpperCase(),
    families: families.map(({ pattern, size }) => ({
      pattern,
      size: figure(size),
      kept: pattern === turn.pattern,
    })),
    rest:
      rest.families === 0
        ? null
        : `${count(rest.size, 'word')} in ${count(rest.families, 'other family', 'other families')}`,
  };
}

export function present(view: View): HangmanBoard {
  const { lives, turns, sortings } = view;
  const last = turns.at(-1);
  const slots = slotsOf(view);
  return {
    status: status(view),
    strokes: gallows(lives, missesIn(turns), last !== undefined && !isHit(last)),
    lives: livesLeft(view),
    slots,
    spoken: slots.map(({ letter }) => letter || 'blank').join(', '),
    keyRows: KEY_ROWS.map((row) => [...row].map((letter) => keyFor(letter, turns))),
    familyRows: (sortings ?? []).map((sorting, turn) => familyRow(sorting, at(turns, turn))),
  };
}

export function share({ turns, end }: View): string {
  const squares = turns.map((turn) => (isHit(turn) ? '🟩' : '⬛')).join('');
  return squares + (end?.how === 'solved' ? '🎉' : '💀');
}
