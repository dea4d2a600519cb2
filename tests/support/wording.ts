import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { englishLanguage, isMessage, Language } from '../../src/web/language.ts';

/** A message as an English page words it. */
export const say = (message) => englishLanguage.text(message);

/** A copy of a board, a hint or a review, with every message in it worded. */
export function worded(value) {
  if (isMessage(value)) return say(value);
  if (Array.isArray(value)) return value.map(worded);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, worded(each)]));
}

const disguise = (text) =>
  text.replace(/[a-z]/gi, (letter) =>
    String.fromCodePoint(0x24d0 + (letter.charCodeAt(0) & 31) - 1),
  );

function disguised(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = disguise(element.value);
    disguised(element.children ?? []);
    for (const { value } of Object.values(element.options ?? {})) disguised(value);
  }
  return elements;
}

/**
 * Writes every message in circled letters, and dates and lists in Greek, but leaves arguments as they
 * are. Any Latin word that is left on a page never went through a message.
 */
export const pseudoLanguage = new Language('el', (english) => disguised(parse(english)));
