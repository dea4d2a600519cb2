import { at } from '../../../engine/result.ts';
import { fold, strictForms } from '../answers.ts';
import { BLANK, isCalled, timesIn } from '../letters.ts';
import type { View } from '../state.ts';
import type { WordClues } from './fits.ts';
import { certain, combine, SUREST_ESTIMATE, type Guess } from './guesses.ts';
import { APOSTROPHE, lexiconOf, type Lexicon } from './lexicon.ts';
import { byFrequency, bySpelling, type ReadUnlisted } from './unlisted.ts';
import type { Vocabulary } from './vocabulary.ts';
import { readWord, type WordReading } from './word.ts';

/** A word with blanks in it. The parts of a hyphenated or elided word are read apart, and share a number. */
export interface OpenWord extends WordReading {
  /** Counted from 1. */
  number: number;
  isPart: boolean;
  shown: string;
}

export interface LetterOdds {
  letter: string;
  /** That it is in the phrase. */
  chance: number;
  /** How much calling it would tell. */
  bits: number;
}

/** What the board may be hiding, judged a word at a time: the coach knows no phrases. */
export interface Reading {
  /** What it was read with. */
  lexicon: Lexicon;
  words: OpenWord[];
  /** The letters not yet called, in the alphabet's order. */
  letters: LetterOdds[];
  /** The likeliest first. There are none while some word has nothing that fits. */
  guesses: Guess[];
}

/** A word with its blanks and apostrophes, or all that stands between two words. */
const BOARD_PART = /[\p{L}_’]+|[^\p{L}_’]+/gu;
const LETTERS = /[\p{L}_’]+/gu;
/** The same, in a language where an apostrophe ends its word. */
const ELIDED_PART = /[\p{L}_]+’?|[^\p{L}_]+/gu;
const ELIDED_LETTERS = /[\p{L}_]+’?/gu;
const WORD_CHARACTER = /[\p{L}\p{N}_]/u;

type Board = Pick<View, 'pattern' | 'calls'>;

/** The board's words and all that stands between them, each with its place in the pattern. */
export function partsOf(
  { pattern, calls }: Board,
  { grammar }: Lexicon,
): (WordClues & { index: number })[] {
  const called = calls.map(({ letter }) => letter).join('');
  const elides = grammar.afterElision !== null;
  return [...pattern.matchAll(elides ? ELIDED_PART : BOARD_PART)].map(({ 0: shown, index }) => {
    const endsPhrase = !WORD_CHARACTER.test(pattern.slice(index + shown.length));
    return {
      shown,
      called,
      endsPhrase,
      afterElision: elides && pattern[index - 1] === APOSTROPHE,
      index,
    };
  });
}

/** Unless told how, it reads a word that no list holds as the language's grammar says. */
export function readBoard(
  view: Board,
  vocabulary: Vocabulary,
  readUnlisted: ReadUnlisted = vocabulary.grammar?.soundsOut ? bySpelling : byFrequency,
): Reading {
  const lexicon = lexiconOf(vocabulary);
  const words: OpenWord[] = [];
  const wordParts = lexicon.grammar.afterElision === null ? LETTERS : ELIDED_LETTERS;
  const parts = partsOf(view, lexicon).map((clues) => {
    const { shown, index } = clues;
    if (!shown.includes(BLANK)) return certain(shown);
    const number = timesIn(view.pattern.slice(0, index), ' ') + 1;
    const word = readWord(clues, lexicon, readUnlisted);
    const isPart = at(view.pattern.split(' '), number - 1).match(wordParts)?.length !== 1;
    words.push({ ...word, number, isPart, shown });
    return word.guesses;
  });
  const letters = lexicon.alphabet.letters.map((letter, place) => ({
    letter,
    chance: 1 - words.reduce((none, { chances }) => none * (1 - at(chances, place)), 1),
    bits: words.reduce((sum, { bits }) => sum + at(bits, place), 0),
  }));
  return {
    lexicon,
    words,
    letters: letters.filter(({ letter }) => !isCalled(letter, view.calls)),
    guesses: combine(parts),
  };
}

/** Strikes out the wrong answers, and shares their chance among the rest. */
function strikeOut(reading: Reading, tried: readonly string[]): Reading {
  if (tried.length === 0) return reading;
  const formsOf = (text: string): string[] => strictForms(fold(text, reading.lexicon.alphabet));
  const answers = new Set(tried.flatMap(formsOf));
  const wrong = reading.guesses.filter(({ text }) =>
    formsOf(text).some((form) => answers.has(form)),
  );
  const chanceOf = (guesses: Guess[]): number =>
    guesses.reduce((sum, { chance }) => sum + chance, 0);
  // A guess that seemed all but certain leaves little more than rounding error behind.
  const left = Math.max(1 - chanceOf(wrong), Number.EPSILON);
  const rescale = (chance: number): number => Math.min(1, Math.max(0, chance / left));
  return {
    ...reading,
    letters: reading.letters.map(({ letter, chance, bits }) => ({
      letter,
      chance: rescale(chance - chanceOf(wrong.filter(({ text }) => text.includes(letter)))),
      bits,
    })),
    guesses: reading.guesses
      .filter((guess) => !wrong.includes(guess))
      .map(({ text, chance }) => ({ text, chance: rescale(chance) })),
  };
}

/** Allows for the wrong answers, and leaves certainty to the last letter of all, which must be there. */
export function settle(board: Reading, tried: readonly string[]): Reading {
  const reading = strikeOut(board, tried);
  const most = reading.letters.length === 1 ? 1 : SUREST_ESTIMATE;
  const capped = <T extends { chance: number }>(odds: T): T =>
    odds.chance > most ? { ...odds, chance: most } : odds;
  return { ...reading, letters: reading.letters.map(capped), guesses: reading.guesses.map(capped) };
}

export function read(view: View, vocabulary: Vocabulary, readUnlisted?: ReadUnlisted): Reading {
  return settle(readBoard(view, vocabulary, readUnlisted), view.tried);
}

/** A reading of the whole board, with the accents that show, and under its blanks the dictionary's. */
export function writtenOut(
  text: string,
  { pattern, shown = pattern }: View,
  { lexicon }: Reading,
): string {
  const guessed = text.replace(/\p{L}{2,}/gu, (word) => lexicon.accented(word));
  return shown.replace(/_/g, (_, index: number) => guessed.charAt(index));
}

function highest(words: readonly OpenWord[], score: (word: OpenWord) => number): OpenWord {
  return words.reduce((best, word) => (score(word) > score(best) ? word : best));
}

/** The word that is likeliest to hide a letter. */
export function likeliestHome({ words, lexicon }: Reading, letter: string): OpenWord {
  return highest(words, ({ chances }) => at(chances, lexicon.alphabet.indexOf(letter)));
}

/** The word whose best guess is the least sure. Every word must have a guess. */
export function hardestWord({ words }: Reading): OpenWord {
  return highest(words, ({ guesses }) => -at(guesses, 0).chance);
}

export function oddsOf({ letters }: Reading, letter: string): LetterOdds {
  return letters.find((odds) => odds.letter === letter) ?? { letter, chance: 0, bits: 0 };
}
