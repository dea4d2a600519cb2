import { sum } from '../../../engine/arithmetic.ts';
import type { Vocabulary } from '../../../content/phrases.ts';
import {
  CONTRACTIONS,
  INFLECTED,
  LITTLE_WORDS,
  NAMES,
  POSSESSIVE_SHARE,
  WEIGHT_BY_SIZE,
} from './english.ts';

/** The known words of one shape, the commonest first, in parallel arrays to keep them small. */
export interface Shelf {
  words: string[];
  weights: Float32Array;
  /** A bit for each letter that a word has. */
  letters: Int32Array;
  /** Every word's letters, end to end, each as its place in the alphabet. */
  spelling: Int8Array;
  totalWeight: number;
  firstRare: number;
}

type Entry = readonly [word: string, weight: number];

export const APOSTROPHE = '’';

/** A is 0 and Z is 25, in either case. Anything else is -1. */
export function placeOf(text: string, index = 0): number {
  const place = (text.charCodeAt(index) | 32) - 97;
  return place >= 0 && place < 26 ? place : -1;
}

export function lettersIn(text: string): number {
  let bits = 0;
  for (let index = 0; index < text.length; index++) {
    const place = placeOf(text, index);
    if (place >= 0) bits |= 1 << place;
  }
  return bits;
}

function shapeOf(word: string): string {
  return word.replace(/[^’]/g, '_');
}

function everydayWords({ words, grades }: Vocabulary, length: number): Entry[] {
  const weightOf = (word: string): number =>
    LITTLE_WORDS.get(word) ??
    WEIGHT_BY_SIZE[grades.get(word) ?? 35] * (INFLECTED.ending.test(word) ? INFLECTED.share : 1);
  return [
    ...words.common
      .filter((word) => word.length === length && !NAMES.has(word))
      .map((word): Entry => [word, weightOf(word)]),
    ...[...NAMES].filter(([name]) => name.length === length),
  ];
}

function wordsWithApostrophe(vocabulary: Vocabulary, shape: string): Entry[] {
  const possessives = everydayWords(vocabulary, shape.indexOf(APOSTROPHE))
    .filter(([word]) => !LITTLE_WORDS.has(word))
    .map(([word, weight]): Entry => [
      word.endsWith('s') ? `${word}’` : `${word}’s`,
      weight * POSSESSIVE_SHARE,
    ])
    .filter(([word]) => !CONTRACTIONS.has(word));
  return [...CONTRACTIONS, ...possessives].filter(([word]) => shapeOf(word) === shape);
}

function buildShelf(vocabulary: Vocabulary, shape: string): Shelf {
  const plain = !shape.includes(APOSTROPHE);
  const graded = plain
    ? everydayWords(vocabulary, shape.length)
    : wordsWithApostrophe(vocabulary, shape);
  graded.sort(([, a], [, b]) => b - a);
  const rare = plain
    ? vocabulary.words.rare.filter((word) => word.length === shape.length && !NAMES.has(word))
    : [];

  const words = graded.map(([word]) => word).concat(rare);
  const weights = new Float32Array(words.length).fill(WEIGHT_BY_SIZE.rare);
  weights.set(graded.map(([, weight]) => weight));
  const totalWeight = sum([...weights]);
  const text = words.join('');
  const spelling = new Int8Array(text.length);
  for (let index = 0; index < text.length; index++) spelling[index] = placeOf(text, index);
  const letters = new Int32Array(words.map(lettersIn));
  return { words, weights, letters, spelling, totalWeight, firstRare: graded.length };
}

const shelves = new WeakMap<Vocabulary['words'], Map<string, Shelf>>();

/** The words as long as this one, with any apostrophe in the same place. Built when first needed. */
export function shelfFor(vocabulary: Vocabulary, word: string): Shelf {
  const built = shelves.get(vocabulary.words) ?? new Map<string, Shelf>();
  shelves.set(vocabulary.words, built);
  const shape = shapeOf(word);
  const shelf = built.get(shape) ?? buildShelf(vocabulary, shape);
  built.set(shape, shelf);
  return shelf;
}
