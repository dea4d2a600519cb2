import { accented } from '../../../engine/accents.ts';
import type { Alphabet } from '../../../engine/alphabet.ts';
import { sum } from '../../../engine/arithmetic.ts';
import type { Grammar } from '../../../engine/grammar.ts';
import { LetterRuns } from './letter-runs.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The known words of one shape, the commonest first, in parallel arrays to keep them small. */
export interface WordGroup {
  words: string[];
  weights: Float32Array;
  /** A bit for each letter that a word has. */
  letters: Int32Array;
  /** Every word's letters, end to end, each as its place in the alphabet. */
  spelling: Int8Array;
  totalWeight: number;
  firstRare: number;
}

type WeightedWord = readonly [word: string, weight: number];

export const APOSTROPHE = '’';

/** A listed word's weight, in uses in a million, by SCOWL's size. */
export const WEIGHT_BY_SIZE = { 10: 60, 20: 25, 35: 5, rare: 0.3 };

const NO_GRAMMAR: Grammar = {
  littleWords: new Map(),
  contractions: new Map(),
  names: new Map(),
  neverLast: new Set(),
  inflected: null,
  possessive: null,
  afterApostrophe: null,
  afterElision: null,
  semivowels: [],
  soundsOut: false,
  letterShares: new Map(),
  endings: [],
  beginnings: [],
};

/** Estimates a letter's share of running text from its rank, by Gusein-Zade's law. */
function shareByRank(letter: string, { byFrequency }: Alphabet): number {
  const rank = byFrequency.indexOf(letter) + 1;
  return Math.log((byFrequency.length + 1) / rank) / byFrequency.length;
}

function shapeOf(word: string): string {
  return word.replace(/[^’]/g, '_');
}

/** A vocabulary, indexed for reading boards. */
export class Lexicon {
  readonly alphabet: Alphabet;
  readonly grammar: Grammar;
  /** Each letter's share of running text, in the alphabet's order. */
  readonly letterShares: readonly number[];
  readonly #vocabulary: Vocabulary;
  readonly #groups = new Map<string, WordGroup>();
  #letterRuns: LetterRuns | undefined;

  constructor(vocabulary: Vocabulary) {
    const { alphabet, grammar = NO_GRAMMAR } = vocabulary;
    this.#vocabulary = vocabulary;
    this.alphabet = alphabet;
    this.grammar = grammar;
    this.letterShares = alphabet.letters.map(
      (letter) => this.grammar.letterShares.get(letter) ?? shareByRank(letter, alphabet),
    );
  }

  /** Learnt from the everyday words, when first needed. */
  get letterRuns(): LetterRuns {
    return (this.#letterRuns ??= new LetterRuns(this.#vocabulary.words.common, this.alphabet));
  }

  /** Whether it may be played, though the coach may not know it. */
  accepts(text: string): boolean {
    return this.#vocabulary.words.accepted.has(text.toLowerCase());
  }

  /**
   * Whether a string may be offered as a word that no list holds. Where the lists name all but the
   * blocked words, an accepted one has been weighed already, or must never be suggested.
   */
  mayBeUnlisted(text: string): boolean {
    const { accepted, isBlocked = (word) => accepted.has(word) } = this.#vocabulary.words;
    return !isBlocked(text.toLowerCase());
  }

  /** In capitals, with the accents of its commonest spelling. */
  accented(word: string): string {
    return accented(word, this.#vocabulary);
  }

  /** The words as long as this one, with any apostrophe in the same place. Built when first needed. */
  shapedLike(word: string): WordGroup {
    const shape = shapeOf(word);
    const group = this.#groups.get(shape) ?? this.#buildGroup(shape);
    this.#groups.set(shape, group);
    return group;
  }

  #everydayWords(length: number): WeightedWord[] {
    const { words, grades } = this.#vocabulary;
    const { littleWords, names, inflected } = this.grammar;
    const weightOf = (word: string): number =>
      littleWords.get(word) ??
      WEIGHT_BY_SIZE[grades.get(word) ?? 35] * (inflected?.ending.test(word) ? inflected.share : 1);
    return [
      ...words.common
        .filter((word) => word.length === length && !names.has(word))
        .map((word): WeightedWord => [word, weightOf(word)]),
      ...[...names].filter(([name]) => name.length === length),
    ];
  }

  #possessives(stemLength: number): WeightedWord[] {
    const { littleWords, contractions, possessive } = this.grammar;
    if (!possessive) return [];
    return this.#everydayWords(stemLength)
      .filter(([word]) => !littleWords.has(word))
      .map(([word, weight]): WeightedWord => [possessive.of(word), weight * possessive.share])
      .filter(([word]) => !contractions.has(word));
  }

  #wordsWithApostrophe(shape: string): WeightedWord[] {
    const possessives = this.#possessives(shape.indexOf(APOSTROPHE));
    return [...this.grammar.contractions, ...possessives].filter(
      ([word]) => shapeOf(word) === shape,
    );
  }

  #rareWords(length: number): string[] {
    const { names } = this.grammar;
    return this.#vocabulary.words.rare.filter((word) => word.length === length && !names.has(word));
  }

  #buildGroup(shape: string): WordGroup {
    const { alphabet } = this;
    const plain = !shape.includes(APOSTROPHE);
    const graded = plain ? this.#everydayWords(shape.length) : this.#wordsWithApostrophe(shape);
    graded.sort(([, a], [, b]) => b - a);
    const rare = plain ? this.#rareWords(shape.length) : [];

    const words = graded.map(([word]) => word).concat(rare);
    const weights = new Float32Array(words.length).fill(WEIGHT_BY_SIZE.rare);
    weights.set(graded.map(([, weight]) => weight));
    const totalWeight = sum([...weights]);
    const text = words.join('');
    const spelling = new Int8Array(text.length);
    for (let index = 0; index < text.length; index++)
      spelling[index] = alphabet.indexOf(text, index);
    const letters = new Int32Array(words.map((word) => alphabet.maskOf(word)));
    return { words, weights, letters, spelling, totalWeight, firstRare: graded.length };
  }
}

/** By word list, which packs of one language may share. */
const lexicons = new WeakMap<Vocabulary['words'], Lexicon>();

export function lexiconOf(vocabulary: Vocabulary): Lexicon {
  const lexicon = lexicons.get(vocabulary.words) ?? new Lexicon(vocabulary);
  lexicons.set(vocabulary.words, lexicon);
  return lexicon;
}
