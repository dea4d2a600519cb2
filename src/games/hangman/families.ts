import type { Alphabet } from '../../engine/alphabet.ts';
import type { IndexedWord } from './lexicon.ts';
import type { Part } from './part.ts';

/** The words in which a guessed letter stands in the same places. */
export interface Family {
  /** Those places as binary digits, so that numeric order is pattern order. 0 is a miss. */
  places: number;
  /** All that the player can still think possible, not knowing the puzzle's part of the list. */
  words: IndexedWord[];
  /** How many of them are in that part. */
  size: number;
}

function placesOf(word: string, letter: string): number {
  const code = letter.charCodeAt(0);
  let places = 0;
  for (let at = 0; at < word.length; at++) {
    places = places * 2 + (word.charCodeAt(at) === code ? 1 : 0);
  }
  return places;
}

function revealed(places: number): number {
  const last = places % 2;
  return places === 0 ? 0 : last + revealed((places - last) / 2);
}

/** Orders families of one size: fewest letters revealed first, then by pattern. */
export function byTieBreak(a: Family, b: Family): number {
  return revealed(a.places) - revealed(b.places) || a.places - b.places;
}

/** The families that the part has, largest first. */
export function familiesOf(
  words: readonly IndexedWord[],
  letter: string,
  inPart: Part,
  alphabet: Alphabet,
): Family[] {
  const bit = alphabet.maskOf(letter);
  const families = new Map<number, Family>();
  for (const indexed of words) {
    const places = indexed.letters & bit ? placesOf(indexed.word, letter) : 0;
    let family = families.get(places);
    if (!family) families.set(places, (family = { places, words: [], size: 0 }));
    family.words.push(indexed);
    if (inPart(indexed)) family.size++;
  }
  return [...families.values()]
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.size - a.size || byTieBreak(a, b));
}
