// Makes a language's packs from its files, each of which is read when it is first needed.
import { readFileSync } from 'node:fs';
import { Alphabet, inCapitals } from '../engine/alphabet.ts';
import type { Examples, Lives, Pack, Phrase, TileKind, WordGrades, Words } from '../engine/pack.ts';
import { tidy, unaccented } from '../engine/text.ts';
import type { Language, LanguageFacts, Spelling } from './language.ts';
import { languageFile } from './language-file.ts';
import { grammarFrom, grammarSchema } from './language-grammar.ts';
import { readSections } from './sections.ts';
import { whenNeeded } from './when-needed.ts';
import { WordFile } from './word-file.ts';

/** What `npm run language` works out from a language's words. */
export interface Measures {
  /** Each letter's share of running text, the commonest first. */
  letterShares: Record<string, number>;
  tiles: TileKind[];
  averageBestWord: number;
  lives: Lives;
  examples: Examples;
}

/** The files of one edition, within the language's folder. Editions share the last two. */
export const filesOf = (edition: number) =>
  ({
    accepted: `edition-${edition}/accepted.bin`,
    named: `edition-${edition}/named.txt`,
    measures: `edition-${edition}/measures.json`,
    phrases: 'phrases.txt',
    grammar: 'grammar.json',
  }) as const;

export type PackFile = keyof ReturnType<typeof filesOf>;

/** Without `byFrequency`, the letters are as common as their order. */
export function alphabetOf(spelling: Spelling, byFrequency?: string): Alphabet {
  const { own, keyRows, standIns, vowels: plainVowels = 'AEIOU' } = spelling;
  const letters = `ABCDEFGHIJKLMNOPQRSTUVWXYZ${own}`;
  const vowels = [...letters].filter((letter) => plainVowels.includes(unaccented(letter))).join('');
  return new Alphabet({ letters, vowels, byFrequency: byFrequency ?? letters, keyRows, standIns });
}

function phrasesIn(file: string, alphabet: Alphabet): Phrase[] {
  return [...readSections(file)].flatMap(([category, lines]) =>
    lines.map((line) => {
      const shown = inCapitals(tidy(line)).replaceAll("'", '’');
      const text = alphabet.withoutAccents(shown);
      return shown === text ? { category, text } : { category, text, shown };
    }),
  );
}

function wordsIn(named: Map<string, string[]>, accepted: () => WordFile): Words {
  const list = (heading: string): string[] => named.get(heading) ?? [];
  return {
    get accepted() {
      return accepted();
    },
    common: list('common'),
    answers: list('answers'),
    rare: list('rare'),
    spellingsOf: (word) => accepted().find(word)?.spellings ?? [],
    isBlocked: (word) => accepted().find(word)?.blocked ?? false,
  };
}

function gradesIn(named: Map<string, string[]>): WordGrades {
  const graded = ([10, 20] as const).flatMap((grade) =>
    (named.get(`grade ${grade}`) ?? []).map((word) => [word, grade] as const),
  );
  return new Map(graded);
}

export function packFrom(
  { code, spelling }: LanguageFacts,
  edition: number,
  read: (file: PackFile) => Buffer,
): Pack {
  const json = (file: PackFile): unknown => JSON.parse(read(file).toString());
  const measures = whenNeeded(() => json('measures') as Measures);
  const alphabet = whenNeeded(() =>
    alphabetOf(spelling, Object.keys(measures().letterShares).join('')),
  );
  const named = whenNeeded(() => readSections(read('named').toString()));
  const accepted = whenNeeded(() => new WordFile(read('accepted')));
  const words = whenNeeded(() => wordsIn(named(), accepted));
  const grades = whenNeeded(() => gradesIn(named()));
  const phrases = whenNeeded(() => phrasesIn(read('phrases').toString(), alphabet()));
  const grammar = whenNeeded(() =>
    grammarFrom(grammarSchema.parse(json('grammar')), alphabet(), measures().letterShares),
  );
  // prettier-ignore
  return {
    name: code,
    edition,
    language: code,
    get alphabet() { return alphabet(); },
    get words() { return words(); },
    get grades() { return grades(); },
    get phrases() { return phrases(); },
    get grammar() { return grammar(); },
    get tiles() { return measures().tiles; },
    get lives() { return measures().lives; },
    get averageBestWord() { return measures().averageBestWord; },
    get examples() { return measures().examples; },
  };
}

/** `editions` counts its `edition-N` folders. A game keeps the edition that it was dealt from. */
export function defineLanguage<const Code extends string>({
  editions = 1,
  ...facts
}: LanguageFacts<Code> & { editions?: number }): Language<Code> {
  const editionOf = (edition: number): Pack =>
    packFrom(facts, edition, (file) =>
      readFileSync(languageFile(facts.code, filesOf(edition)[file])),
    );
  return {
    ...facts,
    editions: Array.from({ length: editions }, (_, index) => editionOf(index + 1)),
  };
}
