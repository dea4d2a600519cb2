import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { OperatorError } from '../operator-error.ts';

/** The text of .env in the current folder, which is empty if there is no such file. */
export function readEnvFile(): string {
  if (!existsSync('.env')) {
    if (!existsSync('.env.txt')) return '';
    throw new OperatorError('Settings are read from .env, but the file is .env.txt. Rename it.');
  }
  try {
    return readFileSync('.env', 'utf8');
  } catch (error) {
    throw new OperatorError(`Cannot read .env: ${(error as Error).message}.`);
  }
}

const OPEN_QUOTE = /^[^=]*=\s*(["'`])(?!.*\1)/;
const HASH_IN_VALUE = /^[^=]*=\s*[^\s"'`#][^#]*(?<!\s)#|^[^=]*=#\S/;

const letters = (name: string): string => name.toUpperCase().replace(/[^A-Z]/g, '');

/** Each line that should be a setting, with its number. A quoted value may go on for more lines. */
function settingLines(text: string): [number, string][] {
  const found: [number, string][] = [];
  let quote: string | undefined;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (quote) {
      if (line.includes(quote)) quote = undefined;
    } else if (!/^\s*(#|$)/.test(line)) {
      found.push([index + 1, line]);
      quote = OPEN_QUOTE.exec(line)?.[1];
    }
  }
  if (quote) throw new OperatorError(`Line ${found.at(-1)?.[0]} of .env has no closing quote.`);
  return found;
}

/** What is wrong with a line, if dotenv would pass over it or read it otherwise than was meant. */
function faultIn(line: string, values: Record<string, string>, names: string[]): string | null {
  const [name] = Object.keys(parse(line));
  if (!name) return 'is not a setting. Write NAME=value, or start a comment with #';

  const meant = names.find((known) => letters(known) === letters(name));
  // The file may hold other programs' settings too.
  if (!meant) return null;
  if (meant !== name) return meant in values ? null : `has ${name}. Write it as ${meant}`;

  const value = values[name];
  if (value === undefined) return 'is inside a quote that an earlier line opens';
  if (value.includes('\ufffd')) return 'is not UTF-8. Save the file as UTF-8';
  if (/[\r\n]/.test(value)) {
    return `has a line break in ${name}. Close its quote, and use single quotes around backslashes`;
  }
  // What is left of a long secret still serves, and all of it would log everyone out.
  if (HASH_IN_VALUE.test(line) && !(name === 'SESSION_SECRET' && value.length >= 16)) {
    return `has a # that cuts ${name} short. In a URL write it as %23, elsewhere put the value in quotes, and before a comment leave a space`;
  }
  return null;
}

/** `names` are the settings that Parlour knows. No message repeats a value: it may be secret. */
export function parseEnvFile(text: string, names: string[]): Record<string, string> {
  if (text.includes('\0')) {
    throw new OperatorError('.env is not UTF-8, and looks like UTF-16. Save it as UTF-8.');
  }
  const values = parse(text);
  for (const [number, line] of settingLines(text)) {
    const fault = faultIn(line, values, names);
    if (fault) throw new OperatorError(`Line ${number} of .env ${fault}.`);
  }
  return values;
}
