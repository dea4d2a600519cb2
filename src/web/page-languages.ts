// The language that a page is worded in. A puzzle's language is another choice.
import { readFileSync } from 'node:fs';
import type { Request } from 'express';
import { findLanguage, LANGUAGE_CODES, languageFile } from '../content/languages/index.ts';
import { englishLanguage, Language } from './language.ts';

/** Holds the choice of a visitor, who has no preferences to keep it in. */
export const LANGUAGE_COOKIE = 'language';

/** The player's own choice, if they have made one. */
export function chosenLanguage(req: Request): string | undefined {
  // A request can be refused before its cookies are read.
  const cookie = (req.cookies as Record<string, unknown> | undefined)?.[LANGUAGE_COOKIE];
  const code = req.user?.pageLanguage ?? cookie;
  return LANGUAGE_CODES.find((known) => known === code);
}

export function pageLanguageCode(req: Request): string {
  return chosenLanguage(req) ?? (req.acceptsLanguages(...LANGUAGE_CODES) || englishLanguage.code);
}

/** Reads a language's messages. One that was stored by an earlier release, and is no longer said, stays English. */
export function loadLanguage(code: string): Language {
  const locale = findLanguage(code)?.locale;
  if (!locale || code === englishLanguage.code) return englishLanguage;
  const catalogue = JSON.parse(readFileSync(languageFile(code, 'messages.json'), 'utf8')) as object;
  const translations = new Map<string, string>(Object.entries(catalogue));
  return new Language(locale, (english) => translations.get(english) || english);
}
