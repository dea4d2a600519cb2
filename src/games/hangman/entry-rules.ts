// A game on people's own words. Its word and patterns hold an entry's letters alone, unaccented.
import type { Alphabet } from '../../engine/alphabet.ts';
import type { Entry } from '../../engine/entry.ts';
import { at } from '../../engine/result.ts';
import type { Env } from '../../engine/rules.ts';
import { patternOf } from './lexicon.ts';
import { lettersIn, lookOf, placesShown } from './places.ts';
import { ending, guessedIn, type Config, type State } from './state.ts';

export interface EntryView {
  /** Against `evil` it is empty until the end, since each entry has its own. */
  clue: string;
  /** The board, with accents, spaces and marks. A hidden letter is the empty string. */
  places: string[];
  /** The entry's text, once the game is over. */
  answer: string | null;
}

function settledOn(entry: Entry, alphabet: Alphabet): Pick<State, 'entry' | 'word'> {
  return { entry, word: lettersIn(entry.text, alphabet) };
}

export function dealEntry(config: Config, { chance, pack }: Env): State {
  const settled = settledOn(chance('entry').pick(config.entries ?? []), pack.alphabet);
  return { config, cut: null, ...settled, turns: [], sortings: [], resigned: false };
}

/**
 * Keeps an entry of the largest family, and of those one that shows least. A lone entry is its own
 * family, and so is honest. No family is recorded, because the others are still to be played.
 */
export function afterEntryGuess(state: State, held: Entry, letter: string, env: Env): State {
  const { config, turns } = state;
  const { alphabet } = env.pack;
  const before = guessedIn(turns);
  const guessed = before + letter;
  const board = lookOf(held.text, before, alphabet);
  const possible = (config.entries ?? [])
    .filter(({ text }) => lookOf(text, before, alphabet) === board)
    .map((entry) => ({
      entry,
      look: lookOf(entry.text, guessed, alphabet),
      shows: [...lettersIn(entry.text, alphabet)].filter((each) => each === letter).length,
    }));
  const sizes = new Map<string, number>();
  for (const { look } of possible) sizes.set(look, (sizes.get(look) ?? 0) + 1);
  const sizeOf = (look: string): number => sizes.get(look) ?? 0;
  const ranked = env
    .chance(`entry:${turns.length}`)
    .shuffle(possible)
    .toSorted((a, b) => sizeOf(b.look) - sizeOf(a.look) || a.shows - b.shows);

  const settled = settledOn(at(ranked, 0).entry, alphabet);
  const pattern = patternOf(settled.word, guessed);
  return { ...state, ...settled, turns: [...turns, { letter, pattern }] };
}

export function viewOfEntry(state: State, { text, clue }: Entry, alphabet: Alphabet): EntryView {
  const over = ending(state) !== null;
  return {
    clue: over || state.config.adversary === 'honest' ? clue : '',
    places: placesShown(text, guessedIn(state.turns), alphabet),
    answer: over ? text : null,
  };
}
