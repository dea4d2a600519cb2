import type { Pack } from '../../engine/pack.ts';
import { BLANK } from './lexicon.ts';

/** The model of `word.ejs`: a word or a pattern, and where its meaning is if it has one. */
export interface ShownWord {
  text: string;
  path: string | null;
}

export function shownWord(text: string, pack: Pack): ShownWord {
  const isWord = !text.includes(BLANK) && pack.words.accepted.has(text);
  return { text, path: isWord ? `/words/${encodeURIComponent(text)}` : null };
}
