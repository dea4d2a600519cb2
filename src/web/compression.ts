// A page is a few kilobytes, which compress in less time than handing them to a stream takes.
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

/** By encoding, in order of preference. */
export type Compressors = Record<string, (html: string) => Buffer>;

/** A buffer under 4 KB comes from Node's pool, and is not allocated afresh. */
const chunkSize = 4000;

export const SMALLEST: Compressors = { gzip: (html) => gzipSync(html, { chunkSize }) };

const params = { [constants.BROTLI_PARAM_QUALITY]: 1, [constants.BROTLI_PARAM_LGWIN]: 16 };

/** For the answer to a move, which comes out a tenth larger. On plain HTTP, browsers take no Brotli. */
export const QUICKEST: Compressors = {
  br: (html) => brotliCompressSync(html, { params, chunkSize }),
  gzip: (html) => gzipSync(html, { level: 1, memLevel: 5, windowBits: 14, chunkSize }),
};
