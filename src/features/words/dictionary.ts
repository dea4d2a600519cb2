import { readFileSync } from 'node:fs';
import { Meanings, type Sense } from '../../content/english/meanings.ts';
import { packagePath } from '../../paths.ts';

let meanings: Meanings | undefined;

/** Empty for a word that the dictionary, which is English, lacks. The first call reads the file, which stays packed. */
export function sensesOf(word: string, language: string): Sense[] {
  if (language !== 'en') return [];
  meanings ??= new Meanings(readFileSync(packagePath('dist/dictionary/meanings.bin')));
  return meanings.sensesOf(word);
}
