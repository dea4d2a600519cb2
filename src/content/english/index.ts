import { Alphabet } from '../../engine/alphabet.ts';
import type { Pack, TileKind, WordGrades, Words } from '../../engine/pack.ts';
import type { Language } from '../language.ts';
import { whenNeeded } from '../when-needed.ts';
import { grammar } from './grammar.ts';
import { AVERAGE_BEST_WORDS, examples, lives } from './measures.ts';
import { readPhrases } from './phrases.ts';
import { readSecondGrades, readSecondWords } from './second-edition/words.ts';
import { readWordGrades } from './word-grades.ts';
import { readWords } from './words.ts';

const KEY_ROWS = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'] as const;

const alphabet = new Alphabet({
  letters: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  vowels: 'AEIOU',
  byFrequency: 'ETAOINSHRDLCUMWFGYPBVKJXQZ',
  keyRows: KEY_ROWS,
});

function byLetter(groups: Record<string, number>): [string, number][] {
  return Object.entries(groups).flatMap(([letters, value]) =>
    [...letters].map((letter): [string, number] => [letter, value]),
  );
}

const COPIES = byLetter({ E: 12, AI: 9, O: 8, NRT: 6, DLSU: 4, G: 3, BCFHMPVWY: 2, JKQXZ: 1 });
const POINTS = new Map(byLetter({ AEIOULNRST: 1, DG: 2, BCMP: 3, FHVWY: 4, K: 5, JX: 8, QZ: 10 }));
const tiles = COPIES.map(([letter, copies]): TileKind => ({
  letter,
  copies,
  points: POINTS.get(letter) ?? 0,
}));

const phrases = whenNeeded(readPhrases);

/** The editions differ only in their words. */
function editionWith(
  edition: number,
  buildWords: () => Words,
  buildGrades: () => WordGrades,
): Pack {
  const [words, grades] = [whenNeeded(buildWords), whenNeeded(buildGrades)];
  return {
    name: 'en',
    edition,
    language: 'en',
    alphabet,
    tiles,
    lives,
    averageBestWord: AVERAGE_BEST_WORDS[edition - 1],
    grammar,
    examples,
    get words() {
      return words();
    },
    get grades() {
      return grades();
    },
    get phrases() {
      return phrases();
    },
  };
}

/** The edition that new games are dealt from. */
export const english = editionWith(2, readSecondWords, readSecondGrades);

/** Oldest first. To change content, add an edition: a game keeps the one that it was dealt from. */
export const englishEditions: readonly Pack[] = [
  editionWith(1, readWords, readWordGrades),
  english,
];

export const englishLanguage: Language<'en'> = {
  code: 'en',
  name: 'English',
  locale: 'en-GB',
  spelling: { own: '', plain: '', keyRows: KEY_ROWS },
  editions: englishEditions,
};
