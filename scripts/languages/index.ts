// Builds a language's newest edition: npm run language -- es. See docs/adding-a-language.md.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { grammarSchema } from '../../src/content/language-grammar.ts';
import { alphabetOf, filesOf, packFrom } from '../../src/content/language-pack.ts';
import type { Measures, PackFile } from '../../src/content/language-pack.ts';
import { findLanguage, LANGUAGE_CODES, languageFile } from '../../src/content/languages/index.ts';
import { writeSections } from '../../src/content/sections.ts';
import { packWords } from '../../src/content/word-file.ts';
import { findExamples } from './examples.ts';
import { letterSharesOf, tilesFor } from './letters.ts';
import { pinsFile, pinsOf } from './pins.ts';
import { measureAverageBestWord, measureLives } from './play.ts';
import { select, type Sources } from './select.ts';

function stop(reason: string): never {
  console.error(reason);
  process.exit(1);
}

const [code = '', flag] = process.argv.slice(2);
const buildable = LANGUAGE_CODES.filter((each) => each !== 'en');
const language =
  (code !== 'en' && findLanguage(code)) ||
  stop(`Name a language: npm run language -- ${buildable.join(' | ')}`);
const edition = language.editions.length;
const pathOf = (file: PackFile): string => languageFile(code, filesOf(edition)[file]);

if (existsSync(pinsFile(code, edition)) && flag !== '--unreleased') {
  stop(
    `Edition ${edition} of ${code} is built, and stored games may depend on it. Raise \`editions\` in its ` +
      `index.ts or, if it was never released, run: npm run language -- ${code} --unreleased`,
  );
}
for (const file of ['grammar', 'phrases'] as const) {
  if (!existsSync(pathOf(file))) stop(`${pathOf(file)} is missing. See docs/adding-a-language.md.`);
}
const parsed = grammarSchema.safeParse(JSON.parse(readFileSync(pathOf('grammar'), 'utf8')));
const grammar = parsed.data ?? stop(`${pathOf('grammar')}:\n${z.prettifyError(parsed.error)}`);

const alphabet = alphabetOf(language.spelling);
const sources = (await import(`./${code}/sources.ts`)) as Sources;
const { accepted, named, byUse, notes } = select(code, sources, grammar, alphabet);
for (const note of notes) console.log(`${note}\n`);

const json = (value: object): Buffer => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
const letters = {
  letterShares: letterSharesOf(byUse, alphabet),
  tiles: tilesFor(named.common, alphabet),
};
const built = new Map<PackFile, Buffer>([
  ['accepted', packWords(accepted)],
  ['named', Buffer.from(writeSections(named))],
  // Enough to play the games that measure the rest.
  ['measures', json(letters)],
]);
const read = (file: PackFile): Buffer => built.get(file) ?? readFileSync(pathOf(file));
const pack = packFrom(language, edition, read);
const measures: Measures = {
  ...letters,
  examples: findExamples(pack, grammar),
  averageBestWord: measureAverageBestWord(pack),
  lives: {
    evil: measureLives('evil', pack),
    honest: measureLives('honest', pack),
    diabolical: measureLives('diabolical', pack),
  },
};
built.set('measures', json(measures));

for (const [file, bytes] of built) {
  mkdirSync(dirname(pathOf(file)), { recursive: true });
  writeFileSync(pathOf(file), bytes);
}
writeFileSync(pinsFile(code, edition), json(pinsOf(read)));

const { answers, common, rare } = named;
const tiles = measures.tiles.map(({ letter, copies, points }) => `${letter}×${copies} (${points})`);
console.log(
  [
    `Accepted ${accepted.length}, of which blocked ${accepted.filter((word) => word.blocked).length}`,
    `Everyday ${common.length}, answers ${answers.length}, rare ${rare.length}, phrases ${pack.phrases.length}`,
    `Letters: ${pack.alphabet.byFrequency.join('')}`,
    `Tiles: ${tiles.join(' ')}`,
    `Average best word: ${measures.averageBestWord}`,
    ...Object.entries(measures.lives).map(([name, lives]) => `Lives, ${name}: ${lives.join(' ')}`),
    `Examples: ${JSON.stringify(measures.examples)}`,
  ].join('\n'),
);
