// Words are played, stored and exported in plain letters. These put the accents back, for showing.
import { inCapitals } from './alphabet.ts';
import type { Pack } from './pack.ts';

type Dictionary = Pick<Pack, 'words'>;

/** Whether the pack's words have accents that its keys and tiles lack. */
export function hasAccents({ words }: Dictionary): boolean {
  return words.spellingsOf !== undefined;
}

/** A word in capitals with its accents, letter for letter: "soeur" stays five. Any other text is only put in capitals. */
export function accented(word: string, { words }: Dictionary): string {
  const [spelling] = words.spellingsOf?.(word.toLowerCase()) ?? [];
  return spelling ? inCapitals(spelling) : word.toUpperCase();
}

/**
 * Gives each word in plain capitals its accents, and leaves the rest of the text alone. A single
 * letter is taken for a letter, and not for a word such as À.
 */
export function withAccents(text: string, dictionary: Dictionary): string {
  if (!hasAccents(dictionary)) return text;
  return text.replace(/\p{L}{2,}/gu, (word) =>
    word === word.toUpperCase() ? accented(word, dictionary) : word,
  );
}
