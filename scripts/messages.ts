// Brings a language's messages.json up to date: `npm run messages -- es`.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { LANGUAGE_CODES } from '../src/content/languages/index.ts';
import { allMessages } from './find-messages.ts';

const translated: string[] = LANGUAGE_CODES.filter((code) => code !== 'en');
const asked = process.argv.slice(2);
if (!asked.every((code) => translated.includes(code))) {
  console.error(`Usage: npm run messages -- [${translated.join(' | ')}]`);
  process.exit(1);
}

const said = [...new Set(allMessages().flatMap(({ english }) => english ?? []))].sort();
for (const code of asked.length > 0 ? asked : translated) {
  const file = `src/content/languages/${code}/messages.json`;
  const before = new Map<string, string>(
    Object.entries(existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as object) : {}),
  );
  const after = said.map((english) => [english, before.get(english) ?? '']);
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(after), null, 2)}\n`);
  const empty = after.filter(([, translation]) => translation === '').length;
  console.log(`${file} has ${empty} empty ${empty === 1 ? 'message' : 'messages'} to translate.`);
}
