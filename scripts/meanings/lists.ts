import { readFileSync } from 'node:fs';
import type { PartOfSpeech, Sense } from '../../src/content/english/meanings.ts';

const PARTS: Record<string, PartOfSpeech | undefined> = {
  n: 'noun',
  v: 'verb',
  a: 'adjective',
  r: 'adverb',
  pro: 'pronoun',
  pre: 'preposition',
  con: 'conjunction',
  det: 'determiner',
  ex: 'exclamation',
};

/** The lines of a file in `lists/`, without its comments. */
export function readLines(name: string): string[] {
  const text = readFileSync(new URL(`lists/${name}.txt`, import.meta.url), 'utf8');
  return text.split('\n').filter((line) => line !== '' && !line.startsWith('#'));
}

/** The senses written for Parlour, by word. */
export function readOwnSenses(): Map<string, Sense[]> {
  const senses = new Map<string, Sense[]>();
  for (const line of [...readLines('missing'), ...readLines('overrides')]) {
    const [, words = '', code = '', gloss] = /^(\S+) (\w+) (.+)/.exec(line) ?? [];
    const part = PARTS[code];
    if (!part || !gloss) throw new Error(`Not a word, a part of speech and a meaning: ${line}`);
    for (const word of words.split('/')) {
      senses.set(word, [...(senses.get(word) ?? []), { part, gloss, own: true }]);
    }
  }
  return senses;
}
