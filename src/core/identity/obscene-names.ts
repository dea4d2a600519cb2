// A filter for prose would refuse Cockburn and Yamashita, so this one judges a name word by word.
import { inLatinShapes, visiblePart } from './looks.ts';
import {
  ANYWHERE,
  DOUBLE_MEANING,
  INNOCENT,
  LEWD,
  PADDING,
  RUDE,
  WHOLE_WORDS,
} from './obscene-words.ts';

const anyOf = (words: string[]): string => `(?:${words.join('|')})`;
const plain = (text: string): string => inLatinShapes(text).replace(/\p{M}/gu, '');

const stretched = anyOf(ANYWHERE.map((word) => word.replace(/./g, '$&+')));
const ANYWHERE_IN_WORD = new RegExp(stretched);
const ALONE = new RegExp(`^${stretched}(?:s|er|ers|ing|you|off)?$`);

const [rude, double, lewd] = [anyOf(RUDE), anyOf(DOUBLE_MEANING), anyOf(LEWD)];
const before = anyOf(PADDING.filter((word) => word.length > 1));
const after = anyOf([...PADDING, ...RUDE, ...DOUBLE_MEANING]);
const COMPOUND = new RegExp(
  `^${before}*(?:${rude}|${double}${rude}|${lewd}${double}|${double}${lewd})${after}*$`,
);
const WHOLE = new Set(WHOLE_WORDS.map((word) => plain(visiblePart(word))));

/** "f*ck" and "sh#t": a word with one inner letter masked. */
const MASKED = new Set(
  [...ANYWHERE, ...RUDE].flatMap((word) =>
    [...word.slice(2)].map((_, place) => `${word.slice(0, place + 1)}*${word.slice(place + 2)}`),
  ),
);

const LEET_SIGNS = '0134578@$!|+';
const LEET_LETTERS = 'oieastbasiit';

/** A number that stands alone is left as one, so that "Room 717" spells nothing. */
function withoutLeet(text: string): string {
  return text.replace(/\b\d{2,}\b|./gu, (sign) =>
    sign.length === 1 ? (LEET_LETTERS[LEET_SIGNS.indexOf(sign)] ?? sign) : sign,
  );
}

/** Each way in which a reader might take the name, in small letters. */
function readingsOf(name: string): Set<string> {
  const text = visiblePart(name);
  const readings = [plain(text.toLowerCase()), plain(text)]
    .flatMap((each) => [each, each.replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' ')])
    .flatMap((each) => [each, each.replace(/[1I|](?=\p{L})/gu, 'l')])
    .flatMap((each) => [each, withoutLeet(each), withoutLeet(each.replace(/[\d!]+$/, ''))])
    .map((each) => each.toLowerCase())
    .flatMap((each) => ['$&', '$1', '$1$1'].map((run) => each.replace(/(.)\1{2,}/gu, run)));
  return new Set(readings);
}

const isObsceneWord = (word: string): boolean =>
  WHOLE.has(word) || (COMPOUND.test(word) && !INNOCENT.includes(word));

/** Enough for a long word spelt out letter by letter. */
const MOST_JOINED = 12;

/** Whether these words, with the gaps between them closed, are an obscenity. */
function spellObscenity(words: string[]): boolean {
  const joined = words.join('');
  if (words.length === 1) return ANYWHERE_IN_WORD.test(joined) || isObsceneWord(joined);
  // "Ana L." and "S. Lut" are people.
  const nameAndInitial = words.length === 2 && words.some((word) => word.length === 1);
  return ALONE.test(joined) || (!nameAndInitial && isObsceneWord(joined));
}

function readsObscenely(reading: string): boolean {
  const masked = reading.replace(/[#%_]/g, '*').split(/[^\p{L}*]+/u);
  if (masked.some((word) => MASKED.has(word))) return true;
  const words = reading.match(/\p{L}+|🖕/gu) ?? [];
  return words.some((_, first) =>
    words
      .slice(first, first + MOST_JOINED)
      .some((_, more) => spellObscenity(words.slice(first, first + more + 1))),
  );
}

export function isObscene(name: string): boolean {
  return [...readingsOf(name)].some(readsObscenely);
}
