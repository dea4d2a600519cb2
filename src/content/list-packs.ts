// The packs for people's own words. One gives letters and keys, and never holds the words themselves.
import { LRUCache } from 'lru-cache';
import { Alphabet, inCapitals, MOST_LETTERS } from '../engine/alphabet.ts';
import { at } from '../engine/result.ts';
import type { Pack } from '../engine/pack.ts';
import { english } from './english/index.ts';
import { currentPack, findLanguage, type Language, type LanguageCode } from './languages/index.ts';

export type ListLanguage = LanguageCode;

function languageOf(code: ListLanguage): Language {
  const language = findLanguage(code);
  if (!language) throw new Error(`There is no language ${code}`);
  return language;
}

const A_TO_Z = english.alphabet.letters.join('');
/** Without its mark, each of these would make another word: año and ano, schön and schon. */
const MARKED_LETTERS = 'ÑÄÖÜÅ';
const VOWELS = 'AEIOUÄÖÜÅØ';
const PREFIX = 'letters';

/** The letters that these texts need beyond their language's, as many as an alphabet has room for. */
function extraLetters(language: ListLanguage, texts: readonly string[]): string {
  const { own, plain } = languageOf(language).spelling;
  const isExtra = (letter: string): boolean =>
    !(A_TO_Z + own + plain).includes(letter) &&
    (MARKED_LETTERS.includes(letter) || letter.normalize('NFD') === letter);
  const used = new Set(inCapitals(texts.join(' ')).match(/(?=\p{Lu})[À-ɏ]/gu));
  const room = MOST_LETTERS - A_TO_Z.length - own.length;
  return [...used].filter(isExtra).slice(0, room).sort().join('');
}

function build(name: string): Pack {
  const [, language, extra = ''] = name.split(':') as [string, ListLanguage, string];
  const { spelling, editions } = languageOf(language);
  const { own, keyRows } = spelling;
  const byFrequency = spelling.listsByFrequency ?? at(editions, 0).alphabet.byFrequency.join('');
  const letters = A_TO_Z + own + extra;
  const rows = [keyRows[0], keyRows[1], keyRows[2] + extra];
  const alphabet = new Alphabet({
    letters,
    vowels: [...VOWELS].filter((vowel) => letters.includes(vowel)).join(''),
    byFrequency: byFrequency + extra,
    keyRows: rows.flatMap((row) => row.match(/.{1,10}/g) ?? []),
  });
  const ownTiles = [...(own + extra)].map((letter) => ({ letter, copies: 1, points: 8 }));
  return {
    name,
    edition: 1,
    language,
    alphabet,
    words: { accepted: new Set(), common: [], answers: [], rare: [] },
    grades: new Map(),
    phrases: [],
    tiles: [...english.tiles, ...ownTiles],
    lives: english.lives,
    examples: english.examples,
    ...(language === 'en' && { grammar: english.grammar }),
  };
}

const built = new LRUCache<string, Pack>({ max: 100, memoMethod: build });

/** A pack's name says all that is in it, so none is stored. Undefined for any other pack's name. */
export function listPackCalled(name: string): Pack | undefined {
  return name.startsWith(`${PREFIX}:`) ? built.memo(name) : undefined;
}

/** The pack on which these texts are played. If they fit the language's own, its words help the coach. */
export function packForTexts(language: ListLanguage, texts: readonly string[]): Pack {
  const extra = extraLetters(language, texts);
  return extra === '' ? currentPack(language) : built.memo(`${PREFIX}:${language}:${extra}`);
}
