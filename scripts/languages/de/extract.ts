// Makes words.txt.br from Tanglet's copy of the word list. README.md has the command.
import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, gunzipSync } from 'node:zlib';

/** A line is a word in capitals, then its spellings. They are left out if lower case is the only one. */
function spellings(line: string): string[] {
  const [capitals = '', ...given] = line.split(' ');
  return given.length > 0 ? given : [capitals.toLowerCase()];
}

const [path] = process.argv.slice(2);
if (path === undefined) throw new Error("Give the path of Tanglet's gamedata/de/words.");

const lines = gunzipSync(readFileSync(path)).toString().trim().split('\n');
const words = `${lines.flatMap(spellings).join('\n')}\n`;
writeFileSync(new URL('words.txt.br', import.meta.url), brotliCompressSync(words));
