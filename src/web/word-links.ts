import { defaultPack } from '../core/packs.ts';
import type { GameDefinition } from '../engine/definition.ts';
import { meaningPath } from '../engine/meanings.ts';
import { msg, type Message } from '../engine/message.ts';
import { Markup, tag, toHtml, type Tag } from './language.ts';

/** Keeps what an apostrophe joins, so that the DON of DON'T is no word. */
const WORD = /([\p{L}\p{N}]+(?:['’]\p{L}+)*)/u;

export const define = (text: string): Message => msg('<define>{text}</define>', { text });

/** A move as a list shows it, where it cannot be a link. */
export function moveName({ moveNames }: GameDefinition, text: string): string | Message {
  return moveNames?.get(text) ?? text;
}

/** Moves in a game's notation. Wheel's "spin" is no word to look up, and an Adagrams SPIN is. */
export function shownMoves(
  { movesAreWords, moveNames }: GameDefinition,
  text: string,
): string | Message {
  return moveNames?.get(text) ?? (movesAreWords ? define(text) : text);
}

/** The `<define>` tag. It links each word of its text that has a page, and leaves the rest as text. */
export function defineTag(url: (path: string) => string): Tag {
  const linked = (piece: string): string | Markup => {
    const path = meaningPath(piece, defaultPack);
    return path ? tag('a', { class: 'word', href: url(path) })([piece]) : piece;
  };
  return (contents) => {
    const pieces = contents.flatMap((part) =>
      part instanceof Markup ? part : part.split(WORD).map(linked),
    );
    return new Markup(pieces.map(toHtml).join(''));
  };
}
