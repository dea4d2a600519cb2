import { tidy } from '../engine/text.ts';
import { culture } from './phrases/culture.ts';
import { everyday } from './phrases/everyday.ts';
import { sayings } from './phrases/sayings.ts';
import { world } from './phrases/world.ts';
import { editions } from './source.ts';
import { words, type Words } from './words.ts';

export interface Phrase {
  category: string;
  /** In capitals, with digits and punctuation as they show on the board. */
  text: string;
}

export interface PhraseContent {
  /** For dealing only. Whatever plays or advises must work from `words`, as a person would. */
  phrases: readonly Phrase[];
  readonly words: Words;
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
  };
}

export const phrases = editions(firstEdition);
