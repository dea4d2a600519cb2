// The packs for people's own words. One gives letters and keys, and never holds the words themselves.
import { LRUCache } from 'lru-cache';
import { Alphabet, inCapitals, MOST_LETTERS } from '../engine/alphabet.ts';
import type { Pack } from '../engine/pack.ts';
import { english } from './english/index.ts';

interface Spelling {
  /** The letters beyond A to Z that are always on its keys. */
  own: string;
  /** Accented letters that count as their plain ones here, though not everywhere. */
  plain: string;
  byFrequency: string;
  keyRows: readonly [string, string, string];
}

const QWERTY = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'] as const;

// prettier-ignore
const SPELLINGS = {
  en: { own: '',    plain: '',    byFrequency: 'ETAOINSHRDLCUMWFGYPBVKJXQZ',    keyRows: QWERTY },
  es: { own: 'Ñ',   plain: 'ÄÖÜ', byFrequency: 'EAOSRNIDLCTUMPBGVYQHFZJÑXKW',   keyRows: ['QWERTYUIOP', 'ASDFGHJKLÑ', 'ZXCVBNM'] },
  de: { own: 'ÄÖÜ', plain: '',    byFrequency: 'ENISRATDHULCGMOBWFKZPVÜÄÖJYXQ', keyRows: ['QWERTZUIOP', 'ASDFGHJKLÖ', 'YXCVBNMÄÜ'] },
  fr: { own: '',    plain: 'ÄÖÜ', byFrequency: 'EASINTRULODCPMVQFBGHJXYZWK',    keyRows: ['AZERTYUIOP', 'QSDFGHJKLM', 'WXCVBN'] },
} satisfies Record<string, Spelling>;

export type ListLanguage = keyof typeof SPELLINGS;
export const LIST_LANGUAGES = Object.keys(SPELLINGS) as ListLanguage[];

const A_TO_Z = english.alphabet.letters.join('');
/** Without its mark, each of these would make another word: año and ano, schön and schon. */
const MARKED_LETTERS = 'ÑÄÖÜÅ';
const VOWELS = 'AEIOUÄÖÜÅØ';
const PREFIX = 'letters';

/** The letters that these texts need beyond their language's, as many as an alphabet has room for. */
function extraLetters(language: ListLanguage, texts: readonly string[]): string {
  const { own, plain } = SPELLINGS[language];
  const isExtra = (letter: string): boolean =>
    !(A_TO_Z + own + plain).includes(letter) &&
    (MARKED_LETTERS.includes(letter) || letter.normalize('NFD') === letter);
  const used = new Set(inCapitals(texts.join(' ')).match(/(?=\p{Lu})[À-ɏ]/gu));
  const room = MOST_LETTERS - A_TO_Z.length - own.length;
  return [...used].filter(isExtra).slice(0, room).sort().join('');
}

function build(name: string): Pack {
  const [, language, extra = ''] = name.split(':') as [string, ListLanguage, string];
  const { own, byFrequency, keyRows } = SPELLINGS[language];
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
  };
}

const built = new LRUCache<string, Pack>({ max: 100, memoMethod: build });

/** A pack's name says all that is in it, so none is stored. Undefined for any other pack's name. */
export function listPackCalled(name: string): Pack | undefined {
  return name.startsWith(`${PREFIX}:`) ? built.memo(name) : undefined;
}

/** The pack on which these texts are played. Plain English has the dictionary to help its coach. */
export function packForTexts(language: ListLanguage, texts: readonly string[]): Pack {
  const extra = extraLetters(language, texts);
  return language === 'en' && extra === '' ? english : built.memo(`${PREFIX}:${language}:${extra}`);
}
