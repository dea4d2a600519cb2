// Which language of puzzles a request asks for, and which one the pages offer.
import type { Request } from 'express';
import { findLanguage, LANGUAGE_CODES, LANGUAGES } from '../content/languages/index.ts';
import { savePreferences } from '../core/identity/preferences.ts';
import { DEFAULT_LANGUAGE, languageName } from '../core/puzzle-languages.ts';
import { msg } from '../engine/message.ts';
import type { Form } from './forms.ts';
import { HttpError, notOneOf } from './http-error.ts';
import { playerOf } from './identity.ts';
import { template, withQuery, type Part, type Query } from './page.ts';
import { languageOf } from './render.ts';
import { field, queryField } from './request.ts';

const LABEL = msg('Language of the words');

const switchPart = template<{
  links: { code: string; name: string; path: string; current: boolean }[];
}>('layout/puzzle-languages');
const tagPart = template<{ code: string; name: string }>('layout/language-tag');

function checked(text: string): string | undefined {
  const code = text.trim().toLowerCase();
  if (code === '' || findLanguage(code)) return code || undefined;
  throw new HttpError(422, notOneOf('language', LANGUAGE_CODES).reason);
}

/** What the pages offer: the language that the player last chose, or else the page's own. */
export function puzzleLanguageOf(req: Request): string {
  const code = req.user?.puzzleLanguage ?? languageOf(req).code;
  return findLanguage(code)?.code ?? DEFAULT_LANGUAGE;
}

/** A form that names none gets English, whoever sends it. */
export function languageInForm(req: Request): string {
  return checked(field(req, 'language')) ?? DEFAULT_LANGUAGE;
}

export function languageInQuery(req: Request): string | undefined {
  return checked(queryField(req, 'language'));
}

/** The language of the puzzles on a page that has a switch. */
export function languageOnShow(req: Request): string {
  return languageInQuery(req) ?? puzzleLanguageOf(req);
}

/** What a link must say, to open such a page in this language. */
export function languageQuery(req: Request, language: string): Query {
  return language === puzzleLanguageOf(req) ? {} : { language };
}

/** For a button on such a page. If the player has switched, pressing it makes that their choice. */
export function languageFields(req: Request, language: string): Record<string, string> {
  const offered = puzzleLanguageOf(req);
  return language === offered ? { language } : { language, offered };
}

/** Only a change from what the form first `offered` is a choice. Taking what is offered is none. */
export async function rememberLanguage(req: Request): Promise<void> {
  const [offered, language, user] = [field(req, 'offered'), languageInForm(req), playerOf(req)];
  if (offered === '' || offered === language || user.puzzleLanguage === language) return;
  await savePreferences(req.app.locals.core, user.id, { puzzleLanguage: language });
}

export function languageSelect(form: Form, value: string): Part {
  const choices = LANGUAGES.map(({ code, name }) => ({ value: code, label: name, lang: code }));
  return form.select({ name: 'language', label: LABEL, choices, value });
}

/** Links to this page in each language. Following one stores nothing. */
export function languageSwitch(shown: string, path: string, query: Query = {}): Part {
  return switchPart({
    links: LANGUAGES.map(({ code, name }) => ({
      code,
      name,
      path: withQuery(path, { ...query, language: code }),
      current: code === shown,
    })),
  });
}

/** A tag that draws nothing on a page in that same language. */
export function languageTag(code: string): Part {
  return tagPart({ code, name: languageName(code) });
}
