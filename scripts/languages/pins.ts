// A game is dealt from its edition for ever, so each edition's files are pinned by hash.
import { createHash } from 'node:crypto';
import type { PackFile } from '../../src/content/language-pack.ts';

/** The grammar is left out: it guides the coach and the computers, whose moves are logged. */
const PINNED = ['accepted', 'named', 'measures', 'phrases'] as const;

export function pinsOf(read: (file: PackFile) => Buffer): Record<string, string> {
  return Object.fromEntries(
    PINNED.map((file) => [file, createHash('sha256').update(read(file)).digest('hex')]),
  );
}

export const pinsFile = (code: string, edition: number): URL =>
  new URL(`${code}/edition-${edition}.json`, import.meta.url);
