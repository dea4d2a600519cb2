import type { Turn } from '../../../engine/coach.ts';
import { msg, type Message } from '../../../engine/message.ts';
import { BLANK } from '../letters.ts';
import type { Move } from '../notation.ts';
import type { Wheel } from '../state.ts';
import { spell } from '../tiles.ts';
import { affordable, type Plan } from './plan.ts';
import type { OpenWord, Reading } from './reading.ts';
import { shortPercent } from './wording.ts';

const CHOOSER_LABELS = {
  you: msg('<unseen>called by </unseen>You'),
  coach: msg('<unseen>called by </unseen>Coach'),
  both: msg('<unseen>called by </unseen>Both'),
};

interface LetterBar {
  letter: string;
  /** The bar's height and the room above it, which make 100. */
  level: number;
  top: number;
  chance: Message;
  by: keyof typeof CHOOSER_LABELS | null;
  byLabel: Message | null;
  tooDear: boolean;
}

interface WordDetail {
  tiles: string[];
  spoken: Message;
  fits: number;
  guesses: { text: string; chance: Message }[];
}

/** What `review.ejs` draws. */
export interface Detail {
  /** The letters not yet called, the likeliest first. */
  letters: LetterBar[];
  anyTooDear: boolean;
  words: WordDetail[];
  /** The answer that the coach would have given. `first` is where it first had the phrase. */
  answer: { text: string; standing: 'first' | 'right' | 'wrong' | 'unknown' } | null;
}

const GUESSES_SHOWN = 3;

function chosenBy(letter: string, move: Move, plan: Plan): LetterBar['by'] {
  const coach = 'letter' in plan && plan.letter === letter;
  if ('letter' in move && move.letter === letter) return coach ? 'both' : 'you';
  return coach ? 'coach' : null;
}

function wordDetail({ number, isPart, shown, fits, guesses }: OpenWord): WordDetail {
  const tiles = spell(shown);
  return {
    tiles: [...shown].map((tile) => (tile === BLANK ? '' : tile)),
    spoken: isPart
      ? msg('Part of word {number}: {tiles}', { number, tiles })
      : msg('Word {number}: {tiles}', { number, tiles }),
    fits,
    guesses: guesses
      .slice(0, GUESSES_SHOWN)
      .map(({ text, chance }) => ({ text, chance: shortPercent(chance) })),
  };
}

export function detailOf(
  { before, move }: Turn<Wheel>,
  reading: Reading,
  plan: Plan,
  answer: Detail['answer'],
): Detail {
  const open = affordable(before, reading);
  const letters = reading.letters
    .toSorted((a, b) => b.chance - a.chance)
    .map((odds): LetterBar => {
      const level = Math.round(odds.chance * 100);
      const by = chosenBy(odds.letter, move, plan);
      return {
        letter: odds.letter,
        level,
        top: 100 - level,
        chance: shortPercent(odds.chance),
        by,
        byLabel: by && CHOOSER_LABELS[by],
        tooDear: !open.includes(odds),
      };
    });
  return {
    letters,
    anyTooDear: letters.some(({ tooDear }) => tooDear),
    words: reading.words.map(wordDetail),
    answer,
  };
}
