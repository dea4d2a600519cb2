// The wheel on a person's own word or phrase: alone, with free vowels and a limit on misses.
import { inCapitals, type Alphabet } from '../../engine/alphabet.ts';
import type { EntryPlay } from '../../engine/entry.ts';
import { msg } from '../../engine/message.ts';
import { foldDigits, tidy } from '../../engine/text.ts';
import { BLANK } from './letters.ts';
import { parseMove } from './notation.ts';
import type { EntryView, State, Wheel } from './state.ts';

/** No more than the wrong answers that a state keeps, since they are counted from it. */
export const MOST_MISSES = 8;

/** The tiles in a row of the widest board. */
export const LONGEST_WORD = 20;

/** As the board shows it: in capitals, with its accents, and one kind each of apostrophe and dash. */
function written(text: string): string {
  const plain = foldDigits(tidy(text.replace(/['‘`´ʼʻʹ]/g, '’')));
  return inCapitals(plain).replace(/\p{Pd}/gu, '-');
}

/** As it is played, tile for tile with what is written. */
export function phraseOf(text: string, alphabet: Alphabet): string {
  return alphabet.withoutAccents(written(text));
}

/** Wrong letters and wrong answers. */
export function missesIn({ phrase, calls, tried }: State): number {
  return calls.filter(({ letter }) => !phrase.includes(letter)).length + tried.length;
}

export function entryView(state: State, text: string, pattern: string, over: boolean): EntryView {
  const shown = [...written(text)].map((tile, index) =>
    over || pattern[index] !== BLANK ? tile : BLANK,
  );
  return { shown: shown.join(''), misses: missesIn(state), answer: over ? text : null };
}

/** A digit or a mark shows from the start. Emoji, which take two places in a string, do not pass. */
const SHOWN_AS_IT_IS = /^(?!_)[\d \p{P}\p{Sc}\p{Sm}°]$/u;

export const entries: EntryPlay<Wheel> = {
  preset: 'list',

  whyNot({ text }, { alphabet }) {
    const stray = [...written(text)].find(
      (tile) =>
        !alphabet.has(alphabet.spell(tile)) && !(tile.length === 1 && SHOWN_AS_IT_IS.test(tile)),
    );
    if (stray) return msg('The wheel’s board has no tile for “{stray}”.', { stray });
    const phrase = phraseOf(text, alphabet);
    if ([...phrase].filter((tile) => alphabet.has(tile)).length < 2)
      return msg('The wheel needs two letters or more to hide.');
    if (phrase.match(/[^ -]+-?/g)?.some((word) => word.length > LONGEST_WORD)) {
      return msg('The wheel’s board has room for words of up to {most, number} letters.', {
        most: LONGEST_WORD,
      });
    }
    const typed = parseMove(phrase, alphabet);
    return typed.ok && typed.value.type === 'solve'
      ? null
      : msg(
          'It couldn’t be typed as an answer at the wheel, where “spin”, “pass” and “exit” are commands.',
        );
  },

  configFor: ({ text, clue }) => ({
    humans: 1,
    computers: 0,
    difficulty: '5',
    entry: { text, clue },
  }),
  resultOf: ({ entry }) => ({ misses: entry?.misses ?? 0, answer: entry?.answer ?? null }),
};
