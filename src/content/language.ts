import type { Pack } from '../engine/pack.ts';

/** How a language is written and typed, in capitals. */
export interface Spelling {
  /** Without accents, if they are not just A, E, I, O and U. */
  vowels?: string;
  /** The letters beyond A to Z that have keys of their own. Every other accent is dropped in play. */
  own: string;
  /** Accented letters that count as their plain ones here, though not everywhere. */
  plain: string;
  /** What a Wheel answer may have for one of its own letters: OE for Ö. */
  standIns?: Readonly<Record<string, string>>;
  /** At most ten keys a row, to fit a phone. */
  keyRows: readonly [string, string, string];
  /** Every letter, the commonest first, for word lists. Without it they use the first edition's. */
  listsByFrequency?: string;
}

export interface LanguageFacts<Code extends string = string> {
  /** Its BCP 47 tag, which is also the name of its packs and of its folders. */
  code: Code;
  /** Its own name for itself. */
  name: string;
  /** For plurals, numbers and dates. */
  locale: string;
  spelling: Spelling;
}

export interface Language<Code extends string = string> extends LanguageFacts<Code> {
  /** Oldest first. Each reads its data when it is first needed. */
  editions: readonly Pack[];
}
