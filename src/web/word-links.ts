import { withAccents } from '../engine/accents.ts';
import type { GameDefinition } from '../engine/definition.ts';
import { meaningPath } from '../engine/meanings.ts';
import { msg, type Message } from '../engine/message.ts';
import type { Pack } from '../engine/pack.ts';
import { Markup, tag, toHtml, type Tag } from './language.ts';

/** Keeps what an apostrophe joins, so that the DON of DON'T is no word. */
const WORD = /([\p{L}\p{N}]+(?:['’]\p{L}+)*)/u;

export const define = (text: string): Message => msg('<define>{text}</define>', { text });

/** A move as a list shows it, where it cannot be a link. */
export function moveName(
  { movesAreWords, moveNames }: GameDefinition,
  text: string,
  pack: Pack,
): string | Message {
  return moveNames?.get(text) ?? (movesAreWords ? withAccents(text, pack) : text);
}

/** Moves in a game's notation. Wheel's "spin" is no word to look up, and an Adagrams SPIN is. */
export function shownMoves(
  { movesAreWords, moveNames }: GameDefinition,
  text: string,
): string | Message {
  return moveNames?.get(text) ?? (movesAreWords ? define(text) : text);
}

/** A puzzle's own text as a message's argument, marked with any language. A message stays as it is. */
export function foreignText(
  text: string | Message,
  lang: string | null,
): string | Message | Markup {
  return typeof text === 'string' && lang !== null ? tag('span', { lang })([text]) : text;
}

/**
 * The `<define>` tag. It links each word of its text that has a page, and leaves the rest as text. A
 * lone word in capitals is given its accents. `foreign` names the pack's language, unless it is the page's.
 */
export function defineTag(
  url: (path: string) => string,
  pack: () => Pack,
  foreign: () => string | null,
): Tag {
  const linked = (piece: string): string | Markup => {
    const path = meaningPath(piece, pack());
    return path ? tag('a', { class: 'word', href: url(path) })([piece]) : piece;
  };
  // In a phrase, only its writer knows whether ESTA is ESTÁ.
  const shown = (text: string): string => (text.includes(' ') ? text : withAccents(text, pack()));
  return (contents) => {
    const pieces = contents.flatMap((part) =>
      part instanceof Markup ? part : shown(part).split(WORD).map(linked),
    );
    const lang = foreign();
    return lang ? tag('span', { lang })(pieces) : new Markup(pieces.map(toHtml).join(''));
  };
}
