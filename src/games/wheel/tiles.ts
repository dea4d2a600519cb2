import { BLANK } from './letters.ts';
import type { View } from './state.ts';

export interface Tile {
  text: string;
  /** `late` is a letter that nobody called, shown at the end. A `mark` was never hidden. */
  kind: 'blank' | 'found' | 'late' | 'mark';
  /** When it turns over, if it has only just been found. */
  beat?: number;
}

/** Tiles that stay together on one row: a word, or a part of one up to a hyphen. */
export interface Run {
  tiles: Tile[];
  endsWord: boolean;
}

function kindOf(shown: string, onBoard: string | undefined): Tile['kind'] {
  if (shown === BLANK) return 'blank';
  if (onBoard === BLANK) return 'late';
  return /[A-Z]/.test(shown) ? 'found' : 'mark';
}

export function runsOf({ pattern, end }: View, beats: ReadonlyMap<string | null, number>): Run[] {
  return [...(end?.phrase ?? pattern).matchAll(/[^ -]+-?/g)].map(({ 0: run, index }) => ({
    tiles: [...run].map((shown, place) => ({
      text: shown === BLANK ? '' : shown,
      kind: kindOf(shown, pattern[index + place]),
      beat: beats.get(shown),
    })),
    endsWord: !run.endsWith('-'),
  }));
}

const MARKS: Record<string, string> = {
  '’': 'apostrophe',
  '-': 'hyphen',
  ',': 'comma',
  '&': 'and sign',
  '?': 'question mark',
  '!': 'exclamation mark',
};

/** One word for a screen reader: "3 blanks, E". */
export function spell(word: string): string {
  const say = (part: string): string => {
    if (!part.startsWith(BLANK)) return MARKS[part] ?? part;
    return part.length === 1 ? 'blank' : `${part.length} blanks`;
  };
  return (word.match(/_+|./g) ?? []).map(say).join(', ');
}

/** The board for a screen reader: "Word 1: G, blank. Word 2: 3 blanks, E." */
export function spoken({ pattern, end }: View): string {
  if (end) return end.phrase;
  return pattern
    .split(' ')
    .map((word, index) => `Word ${index + 1}: ${spell(word)}.`)
    .join(' ');
}
