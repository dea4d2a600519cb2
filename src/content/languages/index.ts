// The one list of languages. Importing it reads no data. See docs/adding-a-language.md.
import { at } from '../../engine/result.ts';
import type { Pack } from '../../engine/pack.ts';
import { englishLanguage } from '../english/index.ts';
import type { Language } from '../language.ts';
import { german } from './de/index.ts';
import { spanish } from './es/index.ts';
import { french } from './fr/index.ts';

export { languageFile } from '../language-file.ts';
export type { Language } from '../language.ts';

export const LANGUAGES = [englishLanguage, spanish, german, french] as const;

export type LanguageCode = (typeof LANGUAGES)[number]['code'];
export const LANGUAGE_CODES: readonly LanguageCode[] = LANGUAGES.map(({ code }) => code);

export function findLanguage(code: string): Language<LanguageCode> | undefined {
  return LANGUAGES.find((language) => language.code === code);
}

/** The edition that a language's new puzzles are dealt from. */
export function currentPack(code: string): Pack {
  const editions = findLanguage(code)?.editions;
  if (!editions) throw new Error(`There is no language ${code}`);
  return at(editions, editions.length - 1);
}
