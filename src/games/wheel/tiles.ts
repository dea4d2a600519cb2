import type { Alphabet } from '../../engine/alphabet.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import { BLANK } from './letters.ts';
import type { View } from './state.ts';

export interface Tile {
  text: string;
  /** `late` is a letter that nobody called, shown at the end. A `mark` was never hidden. */
  kind: 'blank' | 'found' | 'late' | 'mark';
  /** When it turns over, if it has only just been found. */
  beat: number | null;
}

/** Tiles that stay together on one row: a word, or a part of one up to a hyphen. */
export interface TileGroup {
  tiles: Tile[];
  endsWord: boolean;
}

function kindOf(shown: string, onBoard: string | undefined, alphabet: Alphabet): Tile['kind'] {
  if (shown === BLANK) return 'blank';
  if (onBoard === BLANK) return 'late';
  return alphabet.has(shown) ? 'found' : 'mark';
}

/** `beats` has the beat of each letter that has only just been found. */
export function tileGroups(
  { pattern, end }: Pick<View, 'pattern' | 'end'>,
  alphabet: Alphabet,
  beats: ReadonlyMap<string | null, number> = new Map(),
): TileGroup[] {
  return [...(end?.phrase ?? pattern).matchAll(/[^ -]+-?/g)].map(({ 0: group, index }) => ({
    tiles: [...group].map((shown, place) => ({
      text: shown === BLANK ? '' : shown,
      kind: kindOf(shown, pattern[index + place], alphabet),
      beat: beats.get(shown) ?? null,
    })),
    endsWord: !group.endsWith('-'),
  }));
}

const MARKS: Record<string, Message> = {
  '’': msg('apostrophe'),
  '-': msg('hyphen'),
  ',': msg('comma'),
  '&': msg('and sign'),
  '?': msg('question mark'),
  '!': msg('exclamation mark'),
};

function nameOfPart(part: string): string | Message {
  if (!part.startsWith(BLANK)) return MARKS[part] ?? part;
  return msg('{blanks, plural, =1 {blank} other {# blanks}}', { blanks: part.length });
}

/** One word for a screen reader: "3 blanks, E". With an "and", it would be read out as a tile. */
export function spell(word: string): string | Message {
  return (word.match(/_+|./g) ?? [''])
    .map(nameOfPart)
    .reduce((before, after) => msg('{before}, {after}', { before, after }));
}

/** The board for a screen reader: "Word 1: G, blank. Word 2: 3 blanks, E." */
export function spoken({ pattern, end }: View): string | Message {
  if (end) return end.phrase;
  return pattern
    .split(' ')
    .map((word, index) => msg('Word {number}: {tiles}.', { number: index + 1, tiles: spell(word) }))
    .reduce((before, after) => sentences(before, after));
}
