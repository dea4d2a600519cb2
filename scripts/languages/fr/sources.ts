import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { formsOf, parseAffixes, parseEntries, type Entry } from './hunspell.ts';

const require = createRequire(import.meta.url);

/** Small letters only, which leaves out names, acronyms, and words with a hyphen or an apostrophe. */
const PLAIN_WORD = /^[a-zàâäçéèêëîïôöùûüÿœæ]+$/;

/** The dictionary lists every letter as a word. */
const ONE_LETTER_WORDS = ['a', 'à', 'y', 'ô'];

/** Its flags for a symbol, such as "ppm", a unit that takes a symbol's prefix, and a fragment, such as "jusqu". */
const NOT_A_WORD = ['||', 'U.', '--', '{}'];

/** Abbreviations that carry no such flag. */
const ABBREVIATIONS = new Set(
  'ab ac ad al avr ca cf déc dpi éd env etc ftp hab id ibid ln min oct qi réf tél ud vs'.split(' '),
);

const isWord = ({ stem, flags }: Entry): boolean =>
  !ABBREVIATIONS.has(stem) &&
  /[aeiouyàâäéèêëîïôöùûüÿœæ]/.test(stem) &&
  !flags.some((flag) => NOT_A_WORD.includes(flag));

/** A unit such as "gramme" gets its plural by way of its prefixes' class, which `formsOf` does not follow. */
const withPlural = (entry: Entry): Entry =>
  entry.flags.includes('Um') ? { ...entry, flags: [...entry.flags, 'S.'] } : entry;

const dictionaryFile = (name: string): string =>
  readFileSync(join(dirname(require.resolve('dictionary-fr')), name), 'utf8');

/** Every form of every word in Grammalecte's dictionary. */
export function accepted(): Iterable<string> {
  const affixes = parseAffixes(dictionaryFile('index.aff'));
  const forms = parseEntries(dictionaryFile('index.dic'))
    .filter(isWord)
    .flatMap((entry) => formsOf(withPlural(entry), affixes));
  return new Set(
    forms.filter(
      (word) => PLAIN_WORD.test(word) && (word.length > 1 || ONE_LETTER_WORDS.includes(word)),
    ),
  );
}

/** The words of film subtitles, commonest first, in the dictionary's spelling: subtitles often have "coeur". */
export function byUse(): string[] {
  const known = new Set(accepted());
  const used = require('@zxcvbn-ts/language-fr/src/commonWords.json') as string[];
  const spelt = used.map((word) => (known.has(word) ? word : word.replaceAll('oe', 'œ')));
  return [...new Set(spelt)].filter((word) => known.has(word));
}
