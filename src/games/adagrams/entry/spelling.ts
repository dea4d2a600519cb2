import { inCapitals, type Alphabet } from '../../../engine/alphabet.ts';
import { tidy } from '../../../engine/text.ts';

export const BLANK = '_';

/** These stand between tiles, and are never on one. */
const MARKS = /[’-]/g;

/** In capitals, with its accents, and one kind each of apostrophe and hyphen. */
export function written(text: string): string {
  return inCapitals(tidy(text.replace(/['‘`´ʼ]/g, '’'))).replace(/[\p{Pd}−]/gu, '-');
}

/** The letters alone, with their accents. */
export function lettersOf(text: string): string {
  return written(text).replace(MARKS, '');
}

/** The tiles that make it: "L’été" gives "LETE". */
export function tilesFor(text: string, alphabet: Alphabet): string {
  return alphabet.withoutAccents(lettersOf(text));
}

export function shapeOf(text: string): string {
  return written(text).replace(/[^’-]/gu, BLANK);
}

export function lengthOf(shape: string): number {
  return shape.replace(MARKS, '').length;
}

/** The marks that follow each letter of a shape. */
export function marksIn(shape: string): string[] {
  return shape.split(BLANK).slice(1);
}
