import * as z from 'zod';
import type { Alphabet } from '../engine/alphabet.ts';
import type { Grammar } from '../engine/grammar.ts';

const words = z.string().transform((text) => text.replaceAll("'", '’').match(/\S+/g) ?? []);

/** A language's `grammar.json`. docs/adding-a-language.md says what each field is. */
export const grammarSchema = z.strictObject({
  littleWords: words,
  neverLast: words,
  elisions: words.prefault(''),
  names: words,
  semivowels: words.prefault(''),
  endings: words,
  beginnings: words,
  example: z.strictObject({ category: z.string(), phrase: z.string() }),
});

export type GrammarFile = z.infer<typeof grammarSchema>;

/** In uses in a million. By Zipf's law, the nth word of a language is used an nth as often as the first. */
export const usesAtRank = (rank: number): number => 60_000 / rank;

/** An elided word is about as common as the little word of this many times its rank. */
const ELISION_RANK = 4;
const NAME_WEIGHT = 15;

export function grammarFrom(
  file: GrammarFile,
  alphabet: Alphabet,
  letterShares: Record<string, number>,
): Grammar {
  const capitals = (list: string[]): string[] => [
    ...new Set(list.map((word) => alphabet.spell(word))),
  ];
  const played = (list: string[]): string[] => capitals(list).map((word) => word.toLowerCase());
  const ranked = (list: string[], step: number): Map<string, number> =>
    new Map(played(list).map((word, index) => [word, usesAtRank(step * (index + 1))]));
  const longestFirst = (list: string[]): string[] =>
    capitals(list).sort((a, b) => b.length - a.length);
  const semivowels = capitals(file.semivowels);
  return {
    littleWords: ranked(file.littleWords, 1),
    contractions: ranked(file.elisions, ELISION_RANK),
    names: new Map(played(file.names).map((name) => [name, NAME_WEIGHT])),
    neverLast: new Set(played(file.neverLast)),
    inflected: null,
    possessive: null,
    afterApostrophe: null,
    afterElision:
      file.elisions.length > 0 ? [...alphabet.vowels, ...semivowels, 'H'].join('') : null,
    semivowels,
    soundsOut: true,
    letterShares: new Map(Object.entries(letterShares)),
    endings: longestFirst(file.endings),
    beginnings: longestFirst(file.beginnings),
  };
}
