// What a name looks like, whatever characters spell it.
import { LRUCache } from 'lru-cache';
import unhomoglyph from 'unhomoglyph';

/** Besides what Unicode lets a font ignore: blank Braille, a null notehead and a missing object. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\u{1D159}\uFFFC]/gu;

// Unicode's table keeps these apart from the letters that a reader takes them for.
const SMALL_CAPITALS = 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢĸʍ';
const THEIR_LETTERS = 'abcdefghijklmnoprstuvwyzkm';

export function visiblePart(text: string): string {
  return text.replace(UNSEEN, '').normalize('NFKD');
}

export function isInvisible(text: string): boolean {
  return /^[\s\p{Cc}\p{M}]*$/u.test(visiblePart(text));
}

/** Puts the Latin letter for anything that is drawn like one, such as Cyrillic а. */
export function inLatinShapes(text: string): string {
  return text
    .replace(/\P{ASCII}/gu, (letter) => unhomoglyph(letter))
    .replace(/\P{ASCII}/gu, (letter) => THEIR_LETTERS[SMALL_CAPITALS.indexOf(letter)] ?? letter);
}

function shapeOf(text: string): string {
  // The table has "rn" for a small m alone, so it is used again once the case is gone.
  const small = unhomoglyph(inLatinShapes(text)).toLowerCase();
  return unhomoglyph(small).toLowerCase().replace(/\s/g, '');
}

const looks = new LRUCache<string, readonly string[]>({
  max: 10_000,
  memoMethod(name) {
    const text = visiblePart(name);
    return [...new Set([shapeOf(text), shapeOf(text.toLowerCase())])];
  },
});

/**
 * Two names are alike if they share a look. One look would not do: a capital I passes for both
 * i and l, which do not pass for each other.
 */
export function looksOf(name: string): readonly string[] {
  return looks.memo(name);
}
