// A language's accepted words, which are too many for the heap. A first line of JSON lists the file's
// blocks, and each block is a few hundred lines, deflated on their own, so that a look-up unpacks one.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { WordSet } from '../engine/pack.ts';
import { placeAmong } from './sorted-words.ts';

export interface FiledWord {
  /** As it is played, in lower case. */
  word: string;
  /** As a dictionary prints it, the commonest first. */
  spellings: string[];
  blocked: boolean;
}

interface Header {
  size: number;
  /** Each block's first word. */
  firsts: string[];
  /** Where each block ends. */
  ends: number[];
}

const WORDS_IN_A_BLOCK = 512;

/** "cote,,côté,côte": the word, a mark if it is blocked, and its spellings, of which an empty one is the word. */
function lineOf({ word, spellings, blocked }: FiledWord): string {
  const written = spellings.map((spelling) => (spelling === word ? '' : spelling));
  return [word, blocked ? '!' : '', ...written].join(',');
}

function readLine(line: string): FiledWord {
  const [word = '', mark, ...written] = line.split(',');
  return { word, blocked: mark === '!', spellings: written.map((spelling) => spelling || word) };
}

/** `words` are in the order of `<`. */
export function packWords(words: readonly FiledWord[]): Buffer {
  const header: Header = { size: words.length, firsts: [], ends: [] };
  const blocks: Buffer[] = [];
  words.forEach(({ word }, index) => {
    if (index % WORDS_IN_A_BLOCK !== 0) return;
    const lines = words.slice(index, index + WORDS_IN_A_BLOCK).map(lineOf);
    const block = deflateRawSync(`\n${lines.join('\n')}\n`, { level: 9 });
    header.firsts.push(word);
    header.ends.push((header.ends.at(-1) ?? 0) + block.length);
    blocks.push(block);
  });
  return Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), ...blocks]);
}

export class WordFile implements WordSet {
  readonly #header: Header;
  readonly #packed: Buffer;
  /** A word is usually asked about several times running. */
  #latest = { number: -1, text: '' };

  constructor(file: Buffer) {
    const lineEnd = file.indexOf('\n');
    this.#header = JSON.parse(file.toString('utf8', 0, lineEnd)) as Header;
    this.#packed = file.subarray(lineEnd + 1);
  }

  get size(): number {
    return this.#header.size;
  }

  has(word: string): boolean {
    return this.find(word) !== undefined;
  }

  find(word: string): FiledWord | undefined {
    const number = /^\p{L}+$/u.test(word) ? placeAmong(this.#header.firsts, word) : -1;
    const text = number < 0 ? '' : this.#unpack(number);
    const start = text.indexOf(`\n${word},`) + 1;
    return start > 0 ? readLine(text.slice(start, text.indexOf('\n', start))) : undefined;
  }

  *[Symbol.iterator](): Iterator<string> {
    for (const number of this.#header.firsts.keys()) {
      for (const line of this.#unpack(number).trim().split('\n')) yield readLine(line).word;
    }
  }

  #unpack(number: number): string {
    if (this.#latest.number !== number) {
      const { ends } = this.#header;
      const block = this.#packed.subarray(ends[number - 1] ?? 0, ends[number]);
      this.#latest = { number, text: inflateRawSync(block).toString() };
    }
    return this.#latest.text;
  }
}
