import type { Pack } from './pack.ts';

/** The path of a word's meaning, in whatever case it is written. Null if there is no such page. */
export function meaningPath(text: string, { words }: Pack): string | null {
  const word = text.toLowerCase();
  return words.accepted.has(word) ? `/words/${encodeURIComponent(word)}` : null;
}
