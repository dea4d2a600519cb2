import type { Pack } from './pack.ts';

/** The language of a word whose address names none. */
export const USUAL_LANGUAGE = 'en';

/** The accepted word that a text is, in whatever case it is written, and with any accents that the pack knows. */
export function acceptedWord(text: string, { words, alphabet }: Pack): string | null {
  const word = (words.spellingsOf ? alphabet.spell(text) : text).toLowerCase();
  return words.accepted.has(word) ? word : null;
}

/** The path of a word's meaning. Null if there is no such page. */
export function meaningPath(text: string, pack: Pack): string | null {
  if (acceptedWord(text, pack) === null) return null;
  const query = pack.language === USUAL_LANGUAGE ? '' : `?language=${pack.language}`;
  return `/words/${encodeURIComponent(text.toLowerCase())}${query}`;
}
