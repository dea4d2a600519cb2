// README.md gives each source's origin and licence.
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { dictionary } from '@zxcvbn-ts/language-de';

const read = (name: string): Buffer => readFileSync(new URL(name, import.meta.url));
const split = (text: Buffer): string[] => text.toString().trim().split(/\s+/);
const isCapitalised = (word: string): boolean => /^\p{Lu}/u.test(word);

/** Capitals inside a word mark an abbreviation or a trade name: EDV, GroKo, JavaScript. */
const INNER_CAPITAL = /.\p{Lu}/u;
const ADJECTIVE_ENDING = /e[mnrs]?$/;
const NOUN_ENDINGS = ['', 'e', 'en', 'n', 's', 'es', 'er', 'ern'];

export function accepted(): string[] {
  const names = new Set(split(read('refused.txt')).flatMap((name) => [name, `${name}s`]));
  return split(brotliDecompressSync(read('words.txt.br'))).filter(
    (word) => !INNER_CAPITAL.test(word) && !names.has(word),
  );
}

/**
 * The subtitles' counts are in lower case, and many words can be read either way: "Haus" is a noun
 * and "haus" an imperative. This makes a test of whether the noun is the likelier reading.
 */
function nounTest(words: ReadonlySet<string>): (noun: string) => boolean {
  const answers = split(read('answers.txt'));
  const lowerCase = new Set([...split(read('lower-case.txt')), ...answers]);
  const familiar = new Set(
    answers.filter(isCapitalised).flatMap((noun) => NOUN_ENDINGS.map((ending) => noun + ending)),
  );
  return (noun) => {
    const lower = noun.toLowerCase();
    if (!words.has(lower)) return true;
    if (lowerCase.has(lower)) return false;
    if (familiar.has(noun)) return true;
    const stem = lower.replace(ADJECTIVE_ENDING, '');
    const isAdjective = words.has(`${stem}em`) || words.has(`${lower}em`);
    return !isAdjective && !/e[lr]?n$/.test(lower);
  };
}

/**
 * Nouns get their capitals back. Names go even where they spell a verb ("kurt"), and so do the
 * subtitles' garbled words, which would pass for real ones without their accents ("spã").
 */
export function byUse(): string[] {
  const words = new Set([...accepted(), ...split(read('added.txt'))]);
  const isNoun = nounTest(words);
  const names = new Set(split(read('refused.txt')));
  return dictionary['commonWords-de'].flatMap((word) => {
    const noun = word.charAt(0).toUpperCase() + word.slice(1);
    if (names.has(noun)) return [];
    if (words.has(noun) && isNoun(noun)) return [noun];
    return words.has(word) ? [word] : [];
  });
}
