// Sorts a language's words into those that are accepted, everyday, rare and blocked.
import { existsSync, readFileSync } from 'node:fs';
import type { GrammarFile } from '../../src/content/language-grammar.ts';
import type { FiledWord } from '../../src/content/word-file.ts';
import type { Alphabet } from '../../src/engine/alphabet.ts';

/** What a language's `sources.ts` exports. */
export interface Sources {
  accepted(): Iterable<string>;
  byUse(): string[];
}

export interface Selection {
  accepted: FiledWord[];
  /** The sections of `named.txt`, each in alphabetical order. */
  named: Record<'answers' | 'common' | 'rare' | 'grade 10' | 'grade 20', string[]>;
  /** Everyday and rare words, the commonest first. */
  byUse: string[];
  /** What the lists' writer should look at. */
  notes: string[];
}

/** By use: the last word of each grade, of the everyday words, and of the rare ones. */
const LAST = { grade10: 2500, grade20: 7000, common: 15_000, rare: 45_000 };
/** Hangman offers no longer word, and no hand or board has room for one. */
const LONGEST = 18;

const lowerCase = (word: string): string => word.normalize('NFC').toLowerCase();

/** The words of one of a language's lists, without its "#" comments. */
export function listOf(code: string, name: string): string[] {
  const file = new URL(`${code}/${name}.txt`, import.meta.url);
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return text.normalize('NFC').replace(/#.*/g, '').match(/\S+/g) ?? [];
}

/** Says whether a word is on a list of words and of stems that end in "*". */
export function matcher(list: readonly string[]): (word: string) => boolean {
  const entries = new Set(list);
  return (word) =>
    entries.has(word) || [...word].some((_, last) => entries.has(`${word.slice(0, last + 1)}*`));
}

function ranksOf(words: readonly string[]): Map<string, number> {
  return new Map([...new Set(words)].map((word, rank) => [word, rank]));
}

export function select(
  code: string,
  sources: Sources,
  grammar: GrammarFile,
  alphabet: Alphabet,
): Selection {
  const played = (word: string): string =>
    /^[a-z]+$/.test(word) ? word : alphabet.spell(word).toLowerCase();
  const isPlayable = (word: string): boolean =>
    word.length <= LONGEST && [...word].every((letter) => alphabet.has(letter));
  const [answers = [], added = [], blocked = [], names = []] = [
    'answers',
    'added',
    'blocked',
    'names',
  ].map((name) => listOf(code, name));

  const spellings = new Map<string, string[]>();
  const file = (spelling: string): void => {
    const word = played(spelling);
    const others = spellings.get(word) ?? [];
    if (isPlayable(word) && !others.includes(spelling)) spellings.set(word, [...others, spelling]);
  };
  const isFiled = (spelling: string): boolean =>
    spellings.get(played(spelling))?.map(lowerCase).includes(lowerCase(spelling)) ?? false;
  for (const spelling of sources.accepted()) file(spelling.normalize('NFC'));
  added.forEach(file);
  // A source without accents has the word, and not its spelling.
  const used = sources.byUse().filter((word) => spellings.has(played(word)));
  const unknown = [...answers, ...grammar.littleWords].filter((word) => !isFiled(word));
  for (const spelling of [...unknown, ...used]) if (!isFiled(spelling)) file(spelling);

  // Tiles cannot tell "mamá" from "mama", so a blocked word takes its look-alikes with it, unless one is
  // vouched for as an answer or a little word.
  const isBlockedAsWritten = matcher(blocked.map(lowerCase));
  const looksBlocked = matcher(blocked.map(played));
  const isClean = (spelling: string): boolean => !isBlockedAsWritten(lowerCase(spelling));
  const vouchedFor = new Set([...answers, ...grammar.littleWords].filter(isClean).map(played));
  const isBlocked = (word: string): boolean => looksBlocked(word) && !vouchedFor.has(word);

  const junk = new Set(names.map(lowerCase));
  const inOrder = [...grammar.littleWords, ...used.filter((word) => !junk.has(lowerCase(word)))];
  const mayBeNamed = (word: string): boolean => spellings.has(word) && !isBlocked(word);
  const byUse = [...new Set(inOrder.filter(isClean).map(played))].filter(mayBeNamed);

  // An answer is shown as its list spells it, unless that would misspell a little word.
  const preferred = ranksOf([...grammar.littleWords, ...answers, ...inOrder, ...added]);
  const rankOf = (spelling: string): number =>
    preferred.get(spelling) ?? (preferred.get(lowerCase(spelling)) ?? preferred.size) + 0.5;
  const byPreference = (a: string, b: string): number => rankOf(a) - rankOf(b);
  const accepted = [...spellings.keys()].sort().map((word): FiledWord => {
    const all = spellings.get(word) ?? [];
    const shown = isBlocked(word) || !all.some(isClean) ? all : all.filter(isClean);
    return { word, spellings: shown.toSorted(byPreference), blocked: isBlocked(word) };
  });

  const little = new Set(grammar.littleWords.map(played));
  const littleSpellings = new Set(grammar.littleWords.map(lowerCase));
  const isFit = (answer: string): boolean =>
    isClean(answer) &&
    mayBeNamed(played(answer)) &&
    (!little.has(played(answer)) || littleSpellings.has(lowerCase(answer)));
  const secrets = answers.filter(isFit).map(played);
  const common = new Set([
    ...byUse.slice(0, LAST.common),
    ...secrets,
    ...added.map(played).filter(mayBeNamed),
  ]);
  const commonest = new Set(byUse.slice(0, LAST.grade10));
  const next = [...byUse.slice(LAST.grade10, LAST.grade20), ...secrets];
  const sorted = (words: Iterable<string>): string[] => [...new Set(words)].sort();
  const note = (text: string, words: string[]): string[] =>
    words.length > 0 ? [`${text}: ${words.join(' ')}`] : [];
  return {
    accepted,
    named: {
      answers: sorted(secrets),
      common: sorted(common),
      rare: sorted(byUse.slice(LAST.common, LAST.rare).filter((word) => !common.has(word))),
      'grade 10': sorted(commonest),
      'grade 20': sorted(next.filter((word) => !commonest.has(word))),
    },
    byUse,
    notes: [
      ...note('Accepted, though the source does not spell them so', unknown),
      ...note(
        'Left out of the answers, as blocked, unplayable or spelt like a little word',
        answers.filter((answer) => !isFit(answer)),
      ),
    ],
  };
}
