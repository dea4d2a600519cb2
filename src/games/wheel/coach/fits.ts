import { GUESSES_KEPT } from './guesses.ts';
import { WEIGHT_BY_SIZE, type Lexicon } from './lexicon.ts';

export interface WordClues {
  /** As on the board: "T_E". */
  shown: string;
  /** Every letter called so far, none of which is under a blank. */
  called: string;
  endsPhrase: boolean;
  /** Whether it follows a word such as L’, which says how it can start. */
  afterElision: boolean;
}

/** The weight of the words that fit: in all, by hidden letter, and by blank and letter. */
interface Fits {
  fits: number;
  /** The commonest of them. */
  first: { word: string; weight: number }[];
  total: number;
  byLetter: Float64Array;
  byBlank: Float64Array;
}

/** Beyond this many, rare words are counted and not weighed: they are most of the work, for little. */
const PLENTY = 300;

/** The coach spends its time here, so this reads typed arrays alone, and without `at`. */
export function weighFits(clues: WordClues, blanks: readonly number[], lexicon: Lexicon): Fits {
  const { shown, endsPhrase } = clues;
  const { words, weights, letters, spelling, firstRare } = lexicon.shapedLike(shown);
  const { alphabet, grammar } = lexicon;
  const letterCount = alphabet.letters.length;
  const calledBits = alphabet.maskOf(clues.called);
  const shownBits = alphabet.maskOf(shown);
  const startBits = clues.afterElision ? alphabet.maskOf(grammar.afterElision ?? '') : -1;
  const tiles = Int8Array.from(shown, (tile) => alphabet.indexOf(tile));
  const byLetter = new Float64Array(letterCount);
  const byBlank = new Float64Array(blanks.length * letterCount);
  const first: Fits['first'] = [];
  // Only a little word weighs more, which saves looking the others up.
  const plainWeight = WEIGHT_BY_SIZE[10];
  let fits = 0;
  let total = 0;

  for (let index = 0; index < words.length; index++) {
    if ((letters[index]! & calledBits) !== shownBits) continue;
    const start = index * tiles.length;
    if (!(startBits & (1 << spelling[start]!))) continue;
    if (shownBits !== 0 && !showsAs(tiles, spelling, start, calledBits)) continue;
    const weight = weights[index]!;
    fits++;
    if (endsPhrase && weight > plainWeight && grammar.neverLast.has(words[index]!)) continue;
    if (first.length < GUESSES_KEPT) first.push({ word: words[index]!, weight });
    if (fits > PLENTY && index >= firstRare) continue;
    total += weight;
    let seen = 0;
    for (let blank = 0; blank < blanks.length; blank++) {
      const place = spelling[start + blanks[blank]!]!;
      byBlank[blank * letterCount + place]! += weight;
      if (!(seen & (1 << place))) byLetter[place]! += weight;
      seen |= 1 << place;
    }
  }
  return { fits, first, total, byLetter, byBlank };
}

/** Whether the word at `start` would show just these tiles, where -1 is a tile with no letter. */
function showsAs(tiles: Int8Array, spelling: Int8Array, start: number, called: number): boolean {
  for (let tile = 0; tile < tiles.length; tile++) {
    const place = spelling[start + tile]!;
    if (tiles[tile] !== (called & (1 << place) ? place : -1)) return false;
  }
  return true;
}
