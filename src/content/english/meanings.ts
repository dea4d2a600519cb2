// The dictionary's file. A first line of JSON lists its blocks, and each block is a few hundred
// entries, compressed on their own, so that a look-up unpacks one block and keeps none of it.
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';

export type PartOfSpeech =
  | 'noun'
  | 'verb'
  | 'adjective'
  | 'adverb'
  | 'pronoun'
  | 'preposition'
  | 'conjunction'
  | 'determiner'
  | 'exclamation';

export type Inflection =
  'plural' | 'present' | 'past' | 'participle' | 'continuous' | 'comparative' | 'superlative';

export interface Sense {
  part: PartOfSpeech;
  gloss: string;
  example?: string;
  /** For an inflected word, whose gloss and example are those of its base. */
  form?: { inflection: Inflection; base: string };
  /** Whether a model wrote it for Parlour. The rest are WordNet's. */
  own?: true;
}

/** A word in lower case, and its senses, the everyday one first. */
export type Entry = [word: string, senses: Sense[]];

type Block = [firstWord: string, start: number, end: number];

const ENTRIES_IN_A_BLOCK = 400;

/** `entries` are in alphabetical order. */
export function packMeanings(entries: Entry[]): Buffer {
  const blocks: Block[] = [];
  const packed: Buffer[] = [];
  let end = 0;
  entries.forEach(([word], index) => {
    if (index % ENTRIES_IN_A_BLOCK !== 0) return;
    const block = brotliCompressSync(
      JSON.stringify(entries.slice(index, index + ENTRIES_IN_A_BLOCK)),
    );
    blocks.push([word, end, (end += block.length)]);
    packed.push(block);
  });
  return Buffer.concat([Buffer.from(`${JSON.stringify(blocks)}\n`), ...packed]);
}

export class Meanings {
  readonly #blocks: Block[];
  readonly #packed: Buffer;

  constructor(file: Buffer) {
    const lineEnd = file.indexOf('\n');
    this.#blocks = JSON.parse(file.toString('utf8', 0, lineEnd)) as Block[];
    this.#packed = file.subarray(lineEnd + 1);
  }

  /** Empty if the dictionary has none. */
  sensesOf(word: string): Sense[] {
    const block = this.#blocks.findLast(([first]) => first <= word);
    return (block && this.#unpack(block).find(([each]) => each === word)?.[1]) ?? [];
  }

  entries(): Entry[] {
    return this.#blocks.flatMap((block) => this.#unpack(block));
  }

  #unpack([, start, end]: Block): Entry[] {
    return JSON.parse(
      brotliDecompressSync(this.#packed.subarray(start, end)).toString(),
    ) as Entry[];
  }
}
