import type { Phrase } from '../../engine/pack.ts';
import { tidy } from '../../engine/text.ts';
import { culture } from './phrases/culture.ts';
import { everyday } from './phrases/everyday.ts';
import { sayings } from './phrases/sayings.ts';
import { world } from './phrases/world.ts';

/** A category's phrases are written as one text, with a bar or a line break between them. */
function unpack(categories: Record<string, string>): Phrase[] {
  return Object.entries(categories).flatMap(([category, packed]) =>
    packed
      .trim()
      .split(/[|\n]/)
      .map((phrase) => ({ category, text: tidy(phrase).toUpperCase() })),
  );
}

export function readPhrases(): Phrase[] {
  return [sayings, everyday, world, culture].flatMap(unpack);
}
