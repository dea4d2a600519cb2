import { msg, type Message } from '../../engine/message.ts';
import { BLANK } from './lexicon.ts';

/** The model of `spelling.ejs`: a pattern as a screen reader should say it, place by place. */
export interface Spelling {
  places: (string | Message)[];
}

export function spellingOf(pattern: string): Spelling {
  return {
    places: [...pattern].map((char) => (char === BLANK ? msg('blank') : char.toUpperCase())),
  };
}
