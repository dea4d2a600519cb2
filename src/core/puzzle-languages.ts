// A puzzle's language is its pack's. It has nothing to do with the language of the page.
import { currentPack, findLanguage } from '../content/languages/index.ts';
import type { GameDefinition } from '../engine/definition.ts';
import { msg, type Message } from '../engine/message.ts';
import type { Pack } from '../engine/pack.ts';

/** For a request that names no language, and for the games that have none. */
export const DEFAULT_LANGUAGE = 'en';

/** The language in which a game is dealt to someone who asks for this one. */
export function languageFor({ hasLanguage }: GameDefinition, wished: string): string {
  return hasLanguage ? wished : DEFAULT_LANGUAGE;
}

/** The pack from which a game is dealt to someone who asks for this language. */
export function packToDeal(definition: GameDefinition, wished: string): Pack {
  return currentPack(languageFor(definition, wished));
}

/** Its own name for itself, for a picker or a tag. A message takes `{ language: code }` instead. */
export function languageName(code: string): string {
  return findLanguage(code)?.name ?? code;
}

/** "Hangman (Spanish)". */
export function withLanguage(name: Message, code: string): Message {
  return msg('{name} ({language})', { name, language: { language: code } });
}

/** As `withLanguage`, but English goes without saying. For what is shared, stored or shown to many. */
export function inLanguage(name: Message, code: string): Message {
  return code === DEFAULT_LANGUAGE ? name : withLanguage(name, code);
}
