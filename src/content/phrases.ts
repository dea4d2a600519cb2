import { tidy } from '../engine/text.ts';
import { culture } from './phrases/culture.ts';
import { everyday } from './phrases/everyday.ts';
import { sayings } from './phrases/sayings.ts';
import { world } from './phrases/world.ts';
import { editions } from './source.ts';
import { wordGrades, type WordGrades } from './word-grades.ts';
import { words, type Words } from './words.ts';

export interface Phrase {
  category: string;
  /** In capitals, with digits and punctuation as they show on the board. */
  text: string;
}

/** All that whatever plays or advises may work from, as a person would. */
export interface Vocabulary {
  readonly words: Words;
  readonly grades: WordGrades;
}

export interface PhraseContent extends Vocabulary {
  /** For dealing only. */
  phrases: readonly Phrase[];
}

/** A category's phrases are written as one text, with a bar or a line break between them. */
function unpack(categories: Record<string, string>): Phrase[] {
  return Object.entries(categories).flatMap(([category, packed]) =>
    packed
      .trim()
      .split(/[|\n]/)
      .map((phrase) => ({ category, text: tidy(phrase).toUpperCase() })),
  );
}

function firstEdition(): PhraseContent {
  return {
    phrases: [sayings, everyday, world, culture].flatMap(unpack),
    // Most games never ask for the word list, which is slow to build.
    get words() {
      return words.load(1);
    },
    get grades() {
      return wordGrades.load(1);
    },
  };
}

export const phrases = editions(firstEdition);
