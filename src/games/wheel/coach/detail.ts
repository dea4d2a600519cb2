import type { Turn } from '../../../engine/coach.ts';
import { BLANK } from '../letters.ts';
import type { Wheel } from '../state.ts';
import { spell } from '../tiles.ts';
import { affordable, type Plan } from './plan.ts';
import type { Reading } from './reading.ts';
import { percent } from './wording.ts';

/** What `review.ejs` draws. */
export interface Detail {
  /** The letters not yet called, the likeliest first. */
  letters: {
    letter: string;
    /** From 0 to 100. */
    level: number;
    chance: string;
    by: 'you' | 'coach' | 'both' | null;
    tooDear: boolean;
  }[];
  words: {
    tiles: string[];
    spoken: string;
    fits: number;
    guesses: { text: string; chance: string }[];
  }[];
  /** The answer that the coach would have given. `first` is where it first had the phrase. */
  answer: { text: string; standing: 'first' | 'right' | 'wrong' | 'unknown' } | null;
}

const GUESSES_SHOWN = 3;

function brief(chance: number): string {
  return percent(chance).replace('under ', '<').replace('over ', '>');
}

export function detailOf(
  { before, move }: Turn<Wheel>,
  reading: Reading,
  plan: Plan,
  answer: Detail['answer'],
): Detail {
  const open = affordable(before, reading);
  const chosenBy = (letter: string): Detail['letters'][number]['by'] => {
    const coach = 'letter' in plan && plan.letter === letter;
    if ('letter' in move && move.letter === letter) return coach ? 'both' : 'you';
    return coach ? 'coach' : null;
  };
  return {
    letters: reading.letters
      .toSorted((a, b) => b.chance - a.chance)
      .map((odds) => ({
        letter: odds.letter,
        level: Math.round(odds.chance * 100),
        chance: brief(odds.chance),
        by: chosenBy(odds.letter),
        tooDear: !open.includes(odds),
      })),
    words: reading.words.map(({ number, shown, fits, guesses }) => ({
      tiles: [...shown].map((tile) => (tile === BLANK ? '' : tile)),
      spoken: `Word ${number}: ${spell(shown)}`,
      fits,
      guesses: guesses
        .slice(0, GUESSES_SHOWN)
        .map(({ text, chance }) => ({ text, chance: brief(chance) })),
    })),
    answer,
  };
}
