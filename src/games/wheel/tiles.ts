import type { Alphabet } from '../../engine/alphabet.ts';
import { meaningPath } from '../../engine/meanings.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { LONGEST_WORD } from './entry.ts';
import { BLANK } from './letters.ts';
import { waitFor, type Cues, type Frame } from './playback.ts';
import type { View } from './state.ts';
import { isCallOf } from './story.ts';

export interface Tile {
  text: string;
  /** `late` is a letter that nobody called, shown at the end. A `mark` was never hidden. */
  kind: 'blank' | 'found' | 'late' | 'mark';
  cues: Cues;
}

/** Tiles that stay together on one row: a word, or a part of one up to a hyphen. */
export interface TileGroup {
  tiles: Tile[];
  endsWord: boolean;
  /** Once the game is over, the dictionary's word that it spells, if any. */
  word: { text: string; path: string } | null;
}

function kindOf(shown: string, onBoard: string | undefined, alphabet: Alphabet): Tile['kind'] {
  if (shown === BLANK) return 'blank';
  if (onBoard === BLANK) return 'late';
  return alphabet.has(shown) ? 'found' : 'mark';
}

type Tiles = Pick<View, 'pattern' | 'shown' | 'end' | 'entry'>;

/** What the tiles show, with any accents. */
export function shownOn({ pattern, shown, end, entry }: Tiles): string {
  return entry?.shown ?? shown ?? end?.phrase ?? pattern;
}

function wordIn(group: string, pack: Pack): TileGroup['word'] {
  const text = group.replace(/^[¿¡]+|[-,.:?!]+$/g, '');
  const path = meaningPath(text, pack);
  return path === null ? null : { text, path };
}

export function tileGroups(view: Tiles, pack: Pack, frames: readonly Frame[] = []): TileGroup[] {
  const { pattern, end } = view;
  const written = shownOn(view);
  // Letters that nobody called turn over with the move that ended the game.
  const lastMove = frames.findLast(({ event }) => event)?.event;
  return [...(end?.phrase ?? pattern).matchAll(/[^ -]+-?/g)].map(({ 0: group, index }) => ({
    tiles: [...group].map((shown, place) => {
      const kind = kindOf(shown, pattern[index + place], pack.alphabet);
      const cues = waitFor(frames, (event) =>
        kind === 'late' ? event === lastMove : isCallOf(shown, event.deed),
      );
      return { text: shown === BLANK ? '' : written.charAt(index + place), kind, cues };
    }),
    endsWord: !group.endsWith('-'),
    word: end && wordIn(written.slice(index, index + group.length), pack),
  }));
}

/** The board's widths in tiles. A narrower one has larger tiles. Only an entry can need more than 13. */
const BOARDS = [
  { columns: 9, mostRows: 3 },
  { columns: 11, mostRows: 3 },
  { columns: 13, mostRows: 4 },
  { columns: 16, mostRows: 4 },
];

/** Infinite if a word is too long for such a board. */
export function rowsFor(groups: readonly TileGroup[], columns: number): number {
  let [rows, used] = [1, 0];
  for (const { tiles, endsWord } of groups) {
    if (tiles.length > columns) return Infinity;
    if (used + tiles.length > columns) [rows, used] = [rows + 1, 0];
    used += tiles.length + (endsWord ? 1 : 0);
  }
  return rows;
}

export function columnsFor(groups: readonly TileGroup[]): number {
  const board = BOARDS.find(({ columns, mostRows }) => rowsFor(groups, columns) <= mostRows);
  return board?.columns ?? LONGEST_WORD;
}

const MARKS: Record<string, Message> = {
  '’': msg('apostrophe'),
  '-': msg('hyphen'),
  ',': msg('comma'),
  '&': msg('and sign'),
  '?': msg('question mark'),
  '!': msg('exclamation mark'),
  '¿': msg('question mark'),
  '¡': msg('exclamation mark'),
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
export function spoken(view: Tiles): string | Message {
  if (view.end) return shownOn(view);
  return shownOn(view)
    .split(' ')
    .map((word, index) => msg('Word {number}: {tiles}.', { number: index + 1, tiles: spell(word) }))
    .reduce((before, after) => sentences(before, after));
}
