import type { Variant } from '../../engine/definition.ts';
import { meaningPath } from '../../engine/meanings.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import type { EntryView } from './entry-rules.ts';
import { linesOf } from './lines.ts';
import { letterAt, placesIn } from './places.ts';
import type { Spelling } from './spelling.ts';
import type { Adversary, Guess } from './state.ts';

export interface Slot {
  letter: string;
  /** `fresh` was found by the latest guess, and `missed` is shown only because the game is lost. */
  state: 'blank' | 'given' | 'found' | 'fresh' | 'missed';
}

/** What an entry puts on the slate, in place of a listed word. */
export interface EntrySlate {
  entry: { clue: string; columns: number; rows: Slot[][] };
  spelling: Spelling;
  meaning: string | null;
}

const GUESS = msg('Guess the answer one letter at a time. Each wrong letter costs a life.');
const ACCENTS = msg(
  'Spaces, digits and marks are given. An accent with no key comes with its letter.',
);

export function variantFor(adversary: Adversary): Variant {
  if (adversary === 'honest') {
    return { name: msg('Hangman'), summary: [GUESS, ACCENTS, msg('Fewer misses score more.')] };
  }
  const dodging = msg(
    'The computer dodges among the list’s answers of this shape, but never lies.',
  );
  return { name: msg('Evil Hangman'), summary: [GUESS, dodging, ACCENTS] };
}

function spoken(place: string): string | Message {
  if (place === '') return msg('blank');
  if (place === ' ') return msg('space');
  if (place === '-') return msg('hyphen');
  return /^['’]$/.test(place) ? msg('apostrophe') : place;
}

export function entrySlate(
  { clue, places, answer }: EntryView,
  latest: Guess | undefined,
  pack: Pack,
): EntrySlate {
  const shown = answer === null ? places : placesIn(answer);
  const slotAt = (index: number): Slot => {
    const letter = at(shown, index);
    if (places[index] === '') return { letter, state: answer === null ? 'blank' : 'missed' };
    const key = letterAt(letter, pack.alphabet);
    if (key === null) return { letter, state: 'given' };
    return { letter, state: key === latest?.letter ? 'fresh' : 'found' };
  };
  const { columns, rows } = linesOf(places);
  return {
    entry: { clue, columns, rows: rows.map((row) => row.map(slotAt)) },
    spelling: { places: shown.map(spoken) },
    meaning: answer === null ? null : meaningPath(answer, pack),
  };
}
