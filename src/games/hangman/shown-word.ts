import { accented, hasAccents } from '../../engine/accents.ts';
import { meaningPath } from '../../engine/meanings.ts';
import type { Pack } from '../../engine/pack.ts';

/** The model of `word.ejs`: a word or a pattern, and where its meaning is if it has one. */
export interface ShownWord {
  text: string;
  path: string | null;
}

export function shownWord(text: string, pack: Pack): ShownWord {
  const shown = hasAccents(pack) ? accented(text, pack).toLowerCase() : text;
  return { text: shown, path: meaningPath(shown, pack) };
}
