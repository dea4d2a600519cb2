import { Alphabet } from '../engine/alphabet.ts';
import { english } from './english/index.ts';
import type { Language, LanguageFacts } from './language.ts';

export function defineLanguage<const Code extends string>(
  facts: LanguageFacts<Code>,
): Language<Code> {
  const { own, keyRows, listsByFrequency = '' } = facts.spelling;
  const letters = english.alphabet.letters.join('') + own;
  const vowels = letters.replace(/[^AEIOUÄÖÜ]/g, '');
  const alphabet = new Alphabet({ letters, vowels, byFrequency: listsByFrequency, keyRows });
  const own_ = { name: facts.code, edition: 1, language: facts.code, alphabet };
  return { ...facts, editions: [Object.assign(Object.create(english) as typeof english, own_)] };
}
