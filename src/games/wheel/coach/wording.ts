import { count } from '../../../engine/text.ts';
import { BLANK } from '../letters.ts';
import type { OpenWord } from './reading.ts';

/** Every chance is an estimate, so none is ever 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded < 1) return 'under 1%';
  return rounded > 99 ? 'over 99%' : `${rounded}%`;
}

/** Narrow spaces that never break keep a row of blanks countable. */
export function spaced(shown: string): string {
  return [...shown].join('\u202f');
}

export function isBare(shown: string): boolean {
  return !/[A-Z]/.test(shown);
}

/** "word 2 (T _ E)", or "word 2 (5 blanks)" */
export function nameOfWord({ number, shown }: OpenWord): string {
  const plain = [...shown].every((tile) => tile === BLANK);
  return `word ${number} (${plain ? count(shown.length, 'blank') : spaced(shown)})`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
