import { english, englishEditions } from '../content/english/index.ts';
import type { Pack, PackId } from '../engine/pack.ts';

/** The pack that new puzzles are dealt from. */
export const defaultPack: Pack = english;

export function findPack({ name, edition }: PackId): Pack {
  const pack = englishEditions.find((each) => each.name === name && each.edition === edition);
  if (!pack) throw new Error(`There is no edition ${edition} of the pack ${name}`);
  return pack;
}
