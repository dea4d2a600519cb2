import { english } from '../content/english/index.ts';
import { findLanguage } from '../content/languages/index.ts';
import { listPackCalled } from '../content/list-packs.ts';
import type { PuzzleRow } from '../db/client.ts';
import type { Pack } from '../engine/pack.ts';

/** The pack that new puzzles are dealt from. */
export const defaultPack: Pack = english;

/** The pack that a puzzle was dealt from. */
export function packOf({ pack: name, edition }: Pick<PuzzleRow, 'pack' | 'edition'>): Pack {
  const pack =
    listPackCalled(name) ?? findLanguage(name)?.editions.find((each) => each.edition === edition);
  if (!pack) throw new Error(`There is no edition ${edition} of the pack ${name}`);
  return pack;
}
