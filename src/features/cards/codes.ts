// The code on a login card or a room's screen: making one, and reading one as people type it.
import { randomInt } from 'node:crypto';
import { inLatinShapes, visiblePart } from '../../core/identity/looks.ts';
import { ANYWHERE, DOUBLE_MEANING, RUDE, WHOLE_WORDS } from '../../core/identity/obscene-words.ts';
import { msg } from '../../engine/message.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import { foldDigits } from '../../engine/text.ts';

/** No vowels, and no two that look alike. Twelve of these 23 hold 54 bits. */
const ALPHABET = '0123456789CFHJKMNPRTVWX';
const LENGTH = 12;
/** A room's code, which lasts a day at most and logs nobody in. There are 148 million. */
export const SHORT_LENGTH = 6;

/** Translates each character of `from` to the one at its place in `to`. */
const swap = (text: string, from: string, to: string): string =>
  text.replace(/./g, (character) => to[from.indexOf(character)] ?? character);

/** A letter that no code has stands for the character that it was mistaken for. */
const asPrinted = (text: string): string => swap(text.toUpperCase(), 'OQDILZSGBU', '000112568V');

/** Digits can do for the missing vowels, so a word and a code are compared in this form. */
const asRead = (text: string): string => swap(asPrinted(text), 'AET9', '4376');

/** What offends with no vowel at all, or is too short to be refused in a name. Model-labelled. */
const ALSO_RUDE = 'fk fc cnt sht twt wnk wtf ngr prn xxx nazi jew kys poo pee 666 1488'.split(' ');
const RUDE_READINGS = [...ANYWHERE, ...RUDE, ...DOUBLE_MEANING, ...WHOLE_WORDS, ...ALSO_RUDE].map(
  asRead,
);

export function spellsRudeWord(code: string): boolean {
  const reading = asRead(code);
  return RUDE_READINGS.some((word) => reading.includes(word));
}

export function newCode(): string {
  return codeOfLength(LENGTH);
}

export function newShortCode(): string {
  return codeOfLength(SHORT_LENGTH);
}

function codeOfLength(length: number): string {
  for (;;) {
    const code = Array.from({ length }, () => at(ALPHABET, randomInt(ALPHABET.length)));
    if (!spellsRudeWord(code.join(''))) return code.join('');
  }
}

/** "7K4M-9XR2-0PHT" */
export function grouped(code: string): string {
  return code.replace(/.{4}(?=.)/g, '$&-');
}

/** A mail filter may have wrapped the link in one of its own, and escaped it. */
const IN_A_LINK = /join(?:\/[a-z]+\/|\/?(?:\?[^#\s]*)?(?:#|%23))([\w-]+)/i;

/** Gives a code of any length as it was made. */
function readCharacters(typed: string): Result<string> {
  const text = visiblePart(typed);
  const inLink = IN_A_LINK.exec(text)?.[1];
  if (!inLink && /\/join|:\/\//i.test(text))
    return refuse(msg('That is an address with no code in it. Type the code itself.'), 'code');

  // Modifier letters go too: a Japanese keyboard's dash is one.
  const characters = [...foldDigits(inLink ?? text).replace(/[^\p{L}\p{N}]|\p{Lm}/gu, '')];
  if (characters.length === 0)
    return refuse(msg('Type the code from the big screen or your card.'), 'code');

  const code = characters.map((each) => asPrinted(inLatinShapes(each.toUpperCase())));
  const stray = characters[code.findIndex((each) => !ALPHABET.includes(each))]?.toUpperCase();
  if (stray)
    return refuse(msg('No code has “{stray}” in it. Look at it again.', { stray }), 'code');
  return ok(code.join(''));
}

/** Gives the code as `newCode` made it. It refuses only what could be on no card. */
export function readCode(typed: string): Result<string> {
  const code = readCharacters(typed);
  if (!code.ok || code.value.length === LENGTH) return code;
  return refuse(
    msg('A code has {length} letters and numbers, and that has {typed}. Look at the card again.', {
      length: LENGTH,
      typed: code.value.length,
    }),
    'code',
  );
}

/** As `readCode`, where it may be a room's. */
export function readAnyCode(typed: string): Result<string> {
  const code = readCharacters(typed);
  if (!code.ok || [SHORT_LENGTH, LENGTH].includes(code.value.length)) return code;
  return refuse(
    msg(
      'A room’s code has {short} letters and numbers, and a card’s has {long}. That has {typed}, so look at it again.',
      { short: SHORT_LENGTH, long: LENGTH, typed: code.value.length },
    ),
    'code',
  );
}
