import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { accentByAnalogy, withoutAccents } from './accents.ts';
import { expand } from './hunspell.ts';

const require = createRequire(import.meta.url);
const LOWER_CASE = /^[a-záéíóúüñ]+$/;
const VOWEL = /[aeiouáéíóúy]/;

/** Reads a file from the folder that holds a package's entry point. */
function readBeside(name: string, file: string): string {
  return readFileSync(join(dirname(require.resolve(name)), file), 'utf8');
}

function readList(file: string): string[] {
  return readFileSync(new URL(file, import.meta.url), 'utf8')
    .split(/\s+/)
    .filter(Boolean);
}

/** The words whose accents are known. The dictionary gives names a capital, so they drop out. */
export function spelled(): Set<string> {
  const forms = expand(
    readBeside('dictionary-es', 'index.aff'),
    readBeside('dictionary-es', 'index.dic'),
  );
  const words = new Set(readList('added.txt'));
  for (const form of forms) if (LOWER_CASE.test(form) && VOWEL.test(form)) words.add(form);
  for (const abbreviation of readList('abbreviations.txt')) words.delete(abbreviation);
  return words;
}

/** The spelling dictionary, and then the words that only the game list has, most of them regional. */
export function accepted(): Iterable<string> {
  const words = spelled();
  const covered = new Set([...words].map(withoutAccents));
  const gameList = JSON.parse(readBeside('an-array-of-spanish-words', 'index.json')) as string[];
  const others = gameList.filter(
    (word) => !covered.has(word) && LOWER_CASE.test(word) && VOWEL.test(word),
  );
  return [...words, ...accentByAnalogy(others, words)];
}

/** Subtitles often drop an accent, so only the spellings that are known to be right are kept. */
export function byUse(): string[] {
  const words = spelled();
  const ranked = JSON.parse(
    readBeside('@zxcvbn-ts/language-es-es', '../src/commonWords.json'),
  ) as string[];
  return ranked.filter((word) => words.has(word));
}
